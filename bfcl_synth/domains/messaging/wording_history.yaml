lines:
  find_detail:
    anyone:
      - "What [was|did I give as] the {detail}? Search my [messages|chats] for {keyword:q}."
    terse:
      - "Search [messages|chat] for {keyword:q}. [Need|Give me] the {detail}."
      - "{detail:cap}? [Keyword search|Search my messages]: {keyword:q}."
      - "Run a message search on {keyword:q}, report the {detail}."
    chatty:
      - "I [wrote|put] the {detail} in a message and [promptly|instantly] forgot it. Could you search for {keyword:q} and tell me what it was?"
      - "Someone's [bound|going] to ask me for the {detail}, and my notes are [at home|nowhere to be found]. Would a search of my chats for {keyword:q} turn it up?"
      - "My memory is [a sieve|shot] this week. Please search my messages for the word {keyword:q} and remind me of the {detail}."
    formal:
      - "Please search my messages for the [term|word] {keyword:q} and [state|report] the {detail}."
      - "I [require|need] the {detail} for my records. A search of my correspondence for {keyword:q} should [yield|reveal] it."
      - "Which figure did I [give|quote] as the {detail}? Kindly run a message search on {keyword:q}."
    hurried:
      - "search my messages for {keyword:q}, need the {detail} [now|asap]."
      - "what was the {detail} again, search chat for {keyword:q}."
      - "someone's [on the phone|here] asking for the {detail}, quick search for {keyword:q} in my messages."
    then:
      - "[Also|And] search my [messages|chats] for {keyword:q} and [tell me|remind me of] the {detail}."
      - "I also [need|want] the {detail}, which a [message|chat] search for {keyword:q} should [find|turn up]."
    reply:
      - "The {detail} is {value}. You wrote {text:q}."
      - "Your message gives the {detail} as {value}."

  nudge_whoever:
    anyone:
      - "[I never heard back|Nobody got back to me] about the {keyword}. Search my [messages|chats] for {keyword:q} and send [that person|whoever I asked] <text?{text:q}|{unsaid}>."
    terse:
      - "Search {keyword:q} in messages. [Nudge|Chase] whoever got it<text?: {text:q}| with {unsaid}>."
      - "<text?{text:q}|{unsaid:cap}> to whoever got my {keyword} message. Search that word."
    chatty:
      - "I handed the {keyword} to somebody and [can't think|have forgotten] who. Could you search my chats for {keyword:q} and send them <text?{text:q}|{unsaid}>?"
      - "It's gone [awfully|suspiciously] quiet on the {keyword} front. Search for {keyword:q} to see who I wrote to, and let's prod them with <text?{text:q}|{unsaid}>."
    formal:
      - "Please [determine|establish], by searching my messages for {keyword:q}, whom I contacted, and send that person <text?{text:q}|{unsaid}>."
      - "My message about the {keyword} remains unanswered. Kindly search for that word and send the person I wrote to <text?{text:q}|{unsaid}>."
    hurried:
      - "who did i ask about the {keyword}? search for that word and [ping|send] them <text?{text:q}|{unsaid}>."
      - "search chat for {keyword:q} and [chase|poke] whoever it went to with <text?{text:q}|{unsaid}>."
    then:
      - "[Then|After that,] search my messages for {keyword:q} and send whoever got that one <text?{text:q}|{unsaid}>."
    reply:
      - "That message went to {id}, so I sent them {text:q}."
      - "You wrote to {id} about the {keyword}. I followed up with {text:q}."
    gaps: &text_gap
      text:
        names: [say, message, text, tell, word, content, write, note, line, sentence, draft, dictat, send, phras]
        question: ["What should the message say?", "Sure. What would you like it to say?"]
        answer: ["{text:q}", "[Say|Make it|Just put] {text:q}.", "[Here it is|Sorry, here you go|It goes]: {text:q}."]

  raise_unless_raised:
    anyone:
      - "Search my messages for {keyword:q}. If [something|anything] [turns up|matches], just tell me the {detail}; if not, send {to} {text:q}."
    terse:
      - "Message search, {keyword:q}. If it's there, give me the {detail}. If not, send {to} {text:q}."
      - "Any message containing {keyword:q}? Search. If so, report the {detail}; otherwise {text:q} to {to}."
    chatty:
      - "Did I ever [deal with|bring up] the {keyword}, or only dream it? Search for {keyword:q}, and if it's there, tell me the {detail}. If it isn't, message {to} {text:q}."
      - "I'd hate to ask twice, so search my chats for {keyword:q} first. Only if there's nothing, send {to} {text:q}; otherwise I just want the {detail}."
    formal:
      - "Please search my messages for {keyword:q}. If there is one, tell me the {detail}; if there is none, send {to} {text:q}."
      - "I am unsure whether the {keyword} has been discussed. Search my messages for that word and report the {detail}, or, if nothing is found, write to {to}: {text:q}."
    hurried:
      - "search chat for {keyword:q}, if it's there tell me the {detail}, if not [ping|send] {to} {text:q}."
      - "did i cover the {keyword}? search that word, need the {detail} if yes, otherwise msg {to} {text:q}."
    reply:
      - "<found?You already wrote {found:q}, so I sent nothing new.|No message mentions the {keyword}, so I sent {to} {text:q}.>"
      - "<found?You covered it already: {found:q}. I didn't message {to}.|I found nothing about the {keyword}, so I messaged {to}: {text:q}.>"

  retract:
    anyone:
      - "I [gave|quoted] [someone|a colleague] the wrong {detail} in my [latest|last] message to them. [Search for|Run a search on] {keyword:q} and delete it<text?, then send them {text:q}|>."
    terse:
      - "Wrong {detail} went out. Search {keyword:q}, delete that message (my last to them)<text?, then send them {text:q}|>."
      - "Search messages for {keyword:q}. Unsend my last one to that person<text?; follow with {text:q}|; it's outdated>."
    chatty:
      - "[Oh dear|Whoops], the {detail} I passed along is out of date. It's the last thing I sent that person, so could you search for {keyword:q} and delete it<text?, and afterward send them {text:q}|>?"
      - "I got the {detail} muddled and don't even recall who I told. Please search for {keyword:q} and unsend it, as I haven't written to them since<text?. Then give them {text:q}|>."
    formal:
      - "The {detail} in one of my messages is incorrect. Please search for {keyword:q} and delete my latest message to that recipient<text?, then send them {text:q}|>."
      - "Kindly locate my message on the {keyword} by searching for that word, and withdraw it; it is my most recent to that colleague<text?. Afterward, send them {text:q}|>."
    hurried:
      - "sent someone the wrong {detail}, search {keyword:q} and delete it, it's my last one to them<text?, then send them {text:q}|>."
      - "search chat for {keyword:q} and unsend my latest to that person, {detail} was off<text?, after that send them {text:q}|>."
    reply:
      - "That message went to {id}. I deleted it<text? and sent them {text:q}|>."
      - "I removed your {keyword} message to {id}<text? and followed up with {text:q}|>."

  quote_last:
    anyone:
      - "What was the [last|most recent] [thing|message] I sent {to}? Quote it [exactly|word for word]."
    terse:
      - "Sent history: quote my latest message to {to}."
      - "Last message I sent {to}, verbatim."
    chatty:
      - "{to} [gave me a funny look|seemed puzzled] this morning, and now I'm wondering what I wrote. Could you read me my most recent message to them, word for word?"
      - "I'm about to [call|meet] {to} and [don't want|would hate] to repeat myself. What [exactly |]did my [last|latest|most recent] message to them say? [Quote it, please.|Word for word, please.]"
    formal:
      - "Please review my sent messages and quote, in full, the most recent one to {to}."
      - "{to} has [asked about|questioned] my last message to them. Kindly quote it in full from my sent history."
    hurried:
      - "what did i last send {to}, need the exact words."
      - "{to} is [calling|coming over] in a sec, quote me my last message to them."
    reply:
      - "Your last message to {to} was {text:q}."
      - "The last thing you sent {to} was {text:q}."

  message_if_silent:
    anyone:
      - "Have I [ever |]messaged {to}? If not, send {text:q}. If I have, just quote my [latest|last] one."
    terse:
      - "Ever messaged {to}? If never, send {text:q}. If so, only quote the latest."
      - "Check sent history for {to}. If nothing, send {text:q}. Otherwise just quote the last one."
    chatty:
      - "I [worry|suspect] I've been neglecting {to}. If I haven't sent them a single message, please send {text:q}, but if I have, just read me the latest one word for word."
      - "I don't want to pester {to}, so would you quote the last thing I sent them? Only if there's nothing at all, send {text:q}."
    formal:
      - "Please establish from my sent messages whether I have written to {to}. If not, send {text:q}; if so, simply quote the most recent."
      - "If I have never written to {to}, kindly send {text:q}. Otherwise, quote my latest message to them in full."
    hurried:
      - "have i messaged {to} at all? if not send {text:q}, if yes just quote the last one."
      - "check my sent stuff, {to} gets {text:q} only if i've never written to them, otherwise quote my latest."
    reply:
      - "<latest?You've written to {to} before, so I sent nothing. Your latest was {latest:q}.|You hadn't written to {to}, so I sent {text:q}.>"
      - "<latest?Your last message to {to} was {latest:q}. I didn't send another.|There was nothing to {to} in your history. I sent {text:q}.>"

  count_messages:
    anyone:
      - "What do my [chat|messaging] stats [show|say] for messages received and [total contacts|number of contacts]?"
    terse:
      - "Messaging stats: received count, contact total."
      - "[Pull|Get] my chat statistics. Both figures."
    chatty:
      - "It feels like {subject} has [taken over|swallowed] my chat. What do my stats say about how many messages I've received and how many contacts I deal with?"
      - "Just out of [curiosity|nosiness], could you pull my messaging statistics? I'd like the received count and the number of contacts."
    formal:
      - "Please [report|retrieve] my messaging statistics, including messages received and total contacts."
      - "For my [weekly|monthly] summary, I need the received count and contact total from my workspace statistics."
    hurried:
      - "chat stats [pls|quick], how many received and how many contacts."
      - "need my messaging stats for a [report|form], received count and contacts."
    reply:
      - "Your stats show {received:#message} received and {people:#contact} in total."
      - "You have {people:#contact} and {received:#message} received, according to your stats."

  chase:
    anyone:
      - "I [never got|still haven't had] [an answer|a reply|a response] [to|on] that, so send {to} <text?{text:q}|{unsaid}>."
    terse:
      - "[Chase|Nudge] {to}<text?: {text:q}| with {unsaid}>."
      - "No reply [yet|so far]. Send {to} <text?{text:q}|{unsaid}>."
    chatty:
      - "[Goodness|Wow], I never did hear back about that. Could you [prod|nudge] {to} with <text?{text:q}|{unsaid}>?"
      - "That reminds me, it's still up in the air. Let's send {to} <text?{text:q}|{unsaid}> and see what comes back."
    formal:
      - "As the matter remains open, please send {to} <text?the reminder {text:q}|{unsaid}>."
      - "A follow-up is [overdue|in order]. Kindly send {to} <text?{text:q}|{unsaid}>."
    hurried:
      - "[right|ok] still no answer on that, [ping|poke] {to} with <text?{text:q}|{unsaid}>."
      - "send {to} <text?{text:q}|{unsaid}>, need that [wrapped up|settled]."
    reply:
      - "I sent {reached} {text:q}."
      - "Your reminder went to {reached}: {text:q}."
    gaps: *text_gap
