# These follow news of any kind, good or bad, from any class.
lines:
  pass_on:
    anyone:
      - "{to} [should|ought to|will want to] [know|hear about this]. [Send|Message] them <words?{words}|{unsaid}>."
      - "[Send|Get] <words?{words}|{unsaid}> [over |]to {to} [on chat|in the workspace|as a direct message]."
    terse:
      - "[Message|DM|Ping] {to}<words?: {words}| with {unsaid}>."
      - "To {to}, [by chat|verbatim]: <words?{words}|{unsaid}>."
      - "[Update|Notify] {to}. <words?[Text|Wording]: {words}|Use {unsaid}>."
      - "[Loop in|Brief] {to} with <words?{words}|{unsaid}>."
      - "{to} needs [this|an update]. [Send|Write] <words?{words}|{unsaid}>."
      - "[One|Quick] message for {to}: <words?{words}|{unsaid}>."
    chatty:
      - "I [promised|told] {to} I'd [pass on any news|keep them posted], so [could|would] you send them <words?{words}|{unsaid}>?"
      - "{to} is [bound|sure] to ask me about this [at lunch|tomorrow|later]. Let's get ahead of it and [send|message] them <words?{words}|{unsaid}>."
      - "[Would|Could] you [drop|shoot] {to} a [line|note] <words?that says {words}|with {unsaid}>? They [hate|don't like] being the last to know."
      - "While I [think of it|remember], {to} and I are [working|teaming up] on the {project}, so [please |]send them <words?{words}|{unsaid}>."
      - "I won't [see|run into] {to} before the {event}, so chat will have to do. [Can|Could] you send <words?{words}|{unsaid}>?"
      - "It'd be [kind|good] to keep {to} in the [picture|loop]. [Let's just|Please] message them <words?{words}|{unsaid}>."
    formal:
      - "Please [send|forward|convey] <words?the following to {to}: {words}|to {to} {unsaid}>."
      - "{to} [has asked|expects] to be kept informed. Kindly message them <words?as follows: {words}|with {unsaid}>."
      - "I [would like|wish] {to} to [receive|be sent] <words?a message reading {words}|{unsaid}>."
      - "[As a courtesy|For the sake of good order], [notify|inform] my colleague {to}, using <words?the words {words}|{unsaid}>."
      - "[Would|Could] you write to {to} [on my behalf|through our workspace]? The text [should be|is to be] <words?{words}|{unsaid}>."
      - "This [concerns|is relevant to] {to} at {org}. [I would ask you to|Be so good as to] send them <words?{words}|{unsaid}>."
    hurried:
      - "[ping|msg|dm] {to} with <words?{words}|{unsaid}> [before i forget|real quick]."
      - "{to} [keeps asking|is waiting], send them <words?{words}|{unsaid}>."
      - "[shoot|fire off] <words?{words}|{unsaid}> to {to}, [no time to call|can't talk right now]."
      - "[gotta|need to] tell {to}, just [send|message] <words?{words}|{unsaid}>."
      - "[quick|short] chat message to {to} [pls|please], <words?{words}|{unsaid}>."
      - "[walking into|late for] a meeting, get <words?{words}|{unsaid}> to {to} for me."
    then:
      - "[Then|After that,|Next,] [message|send] {to} <words?{words}|{unsaid}>."
      - "[Once that's done|When you have that|With that done], [let {to} know|update {to}|tell {to}] [with|by sending] <words?{words}|{unsaid}>."
      - "{to} should [hear|get a message] [afterward|right after]: <words?{words}|{unsaid}>."
      - "[Follow up|Finish] by [sending|getting] <words?{words}|{unsaid}> to {to} [on chat|for me]."
      - "[Afterward|Last], [drop|write] {to} a [line|note] <words?[saying|reading] {words}|with {unsaid}>."
    reply: &told
      - "I sent {to} {text:q}."
      - "Your message to {to} went out: {text:q}."
      - "{to} has been sent {text:q}."
    gaps: &words_gap
      words:
        names: [say, message, text, tell, word, content, write, note, line, sentence, draft, dictat, send, phras]
        question: ["What should the message say?", "I don't have that wording. What exactly should I send?"]
        answer: ["{words}", "[Say|Make it|Just put|Send] {words}.", "[Here it is|Sorry, here you go|It goes]: {words}."]

  pass_on_by_id:
    anyone:
      - "[Send|Message] {to} <words?{words}|{unsaid}>. Their [user|chat|workspace] ID is {id}."
      - "{to}, who is {id} [on chat|in our workspace], [should get|needs] <words?this message: {words}|{unsaid}>."
    terse:
      - "[To|For] {id} ({to}): <words?{words}|{unsaid}>."
      - "[DM|Message] {to}, ID {id}, with <words?{words}|{unsaid}>."
      - "Send <words?{words}|{unsaid}> to {id}. That's {to}."
    chatty:
      - "I [actually|happen to] know {to}'s chat ID by heart, it's {id}. [Could|Would] you send them <words?{words}|{unsaid}>?"
      - "{to} [likes|prefers] to hear these things [early|from me]. They're user {id}, and I'd like them to get <words?{words}|{unsaid}>."
      - "Let's [fill in|update] {to}, who goes by {id} in the workspace, with <words?{words}|{unsaid}>."
    formal:
      - "Please [send|deliver] <words?the message {words}|{unsaid}> to {to}, whose user ID is {id}."
      - "User {id} is my colleague {to}. Kindly [write to|notify] them, using <words?the text {words}|{unsaid}>."
      - "I [would like|wish] to inform {to} (ID {id}) with <words?the following: {words}|{unsaid}>."
    hurried:
      - "send {id} <words?{words}|{unsaid}>, that's {to}."
      - "{to} is {id} on chat, [ping|msg] them <words?{words}|{unsaid}>."
      - "[quick|fast] note to {to}, id {id}, <words?{words}|{unsaid}>."
    then:
      - "[Then|After that,] [send|message] {to}, [user|ID] {id}, <words?{words}|{unsaid}>."
      - "[Afterward|Next], get <words?{words}|{unsaid}> to {id}, [which is|who is] {to}."
    reply: *told
    gaps: *words_gap

  pass_on_to_two:
    anyone:
      - "[Send|Message] {first} <words?{words}|{unsaid}>, and [then|after that] send {second} the [same|identical] [text|message]."
      - "Two people [need|should get] <words?{words}|{unsaid}>: {first} [first|to begin with], then {second}."
    terse:
      - "[Message|DM] {first}, then {second}. Same text: <words?{words}|{unsaid}>."
      - "<words?{words}|{unsaid:cap}> goes to {first} and {second}, in that order."
      - "[Notify|Update] {first} first, {second} second, with <words?{words}|{unsaid}>."
    chatty:
      - "If I tell one and not the other I'll never hear the end of it, so send <words?{words}|{unsaid}> to {first} and then to {second}."
      - "{first} and {second} are both [counting on me for|waiting for] news. [Could|Would] you message them, in that order, with <words?{words}|{unsaid}>?"
      - "Let's keep the {project} [crew|folks] posted with <words?{words}|{unsaid}>. [Start with|Do] {first}, and {second} right after."
    formal:
      - "Please [send|address] <words?the message {words}|{unsaid}> first to {first} and [subsequently|thereafter] to {second}."
      - "Both {first} and {second} [must|should] be informed, in that order. Each is to receive <words?{words}|{unsaid}>."
      - "Kindly write to {first}, followed by {second}, using [identical|the same] wording: <words?{words}|{unsaid}>."
    hurried:
      - "[ping|msg] {first} then {second}, both get <words?{words}|{unsaid}>."
      - "send <words?{words}|{unsaid}> to {first} first and {second} [after|next], same text."
      - "{first} and {second} [need|want] this, in that order, <words?{words}|{unsaid}>."
    then:
      - "[Then|After that,] send <words?{words}|{unsaid}> to {first} and [next|afterward] to {second}."
      - "[Once that's done|When it's done], {first} and {second}, in that order, should [each|both] get <words?{words}|{unsaid}>."
    reply:
      - "I sent {text:q} to {first} and then to {second}."
      - "{first} and {second} have both been sent {text:q}."
    gaps: *words_gap

  pass_on_to_newcomer:
    anyone:
      - "<name?{name}|{role:cap}> isn't in my [contacts|chat contacts] yet. Add them[, then| and] [send|message] them {words}."
      - "[Add|Set up] <name?{name}|{role}> as a [new |]contact so you can [send|pass] them {words}."
    terse:
      - "New contact: <name?{name}|{role}>. Add, then [send|message] {words}."
      - "[Send|DM] {words} to <name?{name}|{role}>. Not in the workspace yet, so add first."
      - "Add <name?{name}|{role}> to chat. First message: {words}."
    chatty:
      - "{role:cap}<name?, {name},|> should [hear this|know] too, but I [never got around to adding|haven't added] them on chat. Could you do that and send {words}?"
      - "I [just realized|notice] <name?{name}|{role}> is missing from our workspace. [Would|Can] you add them and [kick things off|start] with {words}?"
      - "Let's not leave <name?{name}|{role}> out just for being new. Put them in my contacts and then message them {words}."
    formal:
      - "Please [register|add] <name?{name}|{role}> as a workspace contact and [thereafter|then] send them {words}."
      - "{role:cap}<name?, {name},|> has no entry in our messaging workspace. Kindly create one and [deliver|send] the message {words}."
      - "I [need|wish] to inform <name?{name}|{role}>, who must first be added as a contact. The text is {words}."
    hurried:
      - "add <name?{name}|{role}> to my contacts and [send|ping] them {words}."
      - "<name?{name}|{role}> isn't on chat yet, add them then [msg|send] {words}."
      - "need {words} to go to <name?{name}|{role}>, new contact so add them first."
    then:
      - "[Then|After that,] add <name?{name}|{role}> as a [new|chat] contact and [send|message] them {words}."
      - "[Afterward|Next], send {words} to <name?{name}|{role}>, who [needs adding|has to be added] to my contacts first."
    reply:
      - "I added {name} and sent them {text:q}."
      - "{name} is now a contact and has been sent {text:q}."
    gaps:
      name:
        names: [name, who, called]
        question: ["What name should I add them under?", "Who is that? I need their name to add them."]
        answer: ["{name}.", "[It's|Sorry, it's|The name is] {name}.", "[Add|Put] them [as|under] {name}."]

  pass_on_to_whoever:
    anyone:
      - "[Search|Run a search of] my messages for {keyword:q} and send <words?{words}|{unsaid}> to [whoever|the person who] [got|received] that one."
      - "The [person|colleague] I wrote to about the {keyword} should [know|hear this]. [Search for|Do a search on] {keyword:q} to find them, and send <words?{words}|{unsaid}>."
    terse:
      - "Search chat for {keyword:q}. Same recipient gets <words?{words}|{unsaid}>."
      - "Send <words?{words}|{unsaid}> to whoever had my {keyword} message. [Keyword search|Search] {keyword:q}."
      - "Message search: {keyword:q}. [Write to|DM] that person with <words?{words}|{unsaid}>."
    chatty:
      - "I [can't for the life of me|just can't] remember who I messaged about the {keyword}, but they'd want this. Could you search for {keyword:q} and send them <words?{words}|{unsaid}>?"
      - "Someone's been [helping|covering for] me with the {keyword}, and a message search for {keyword:q} will show who. [Please send|Let's send] them <words?{words}|{unsaid}>."
      - "Would you search my chats for the word {keyword:q}? Whoever I sent that to [deserves|is due] an update, namely <words?{words}|{unsaid}>."
    formal:
      - "Please search my messages for the [term|word] {keyword:q} and [send|forward] its recipient <words?{words}|{unsaid}>."
      - "The colleague [handling|responsible for] the {keyword} must be informed. Identify them by searching my messages for {keyword:q}, then send <words?{words}|{unsaid}>."
      - "Kindly [address|send] <words?{words}|{unsaid}> to the recipient of my earlier message, which a search for {keyword:q} will [locate|return]."
    hurried:
      - "search my messages for {keyword:q}, whoever that went to [gets|needs] <words?{words}|{unsaid}>."
      - "[forget|forgot] who i told about the {keyword}, search {keyword:q} in chat and send them <words?{words}|{unsaid}>."
      - "send <words?{words}|{unsaid}> to the {keyword} person, just search my messages for {keyword:q}."
    then:
      - "[Then|After that,] search my messages for {keyword:q} and send [that recipient|whoever got it] <words?{words}|{unsaid}>."
    reply:
      - "Your {keyword} message went to {id}, so I sent them {text:q}."
      - "The search led to {id}, who has now been sent {text:q}."
    gaps: *words_gap
