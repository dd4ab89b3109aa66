# These follow news of any kind, good or bad, from any class.
lines:
  pass_on:
    anyone:
      - "<words?{to} [should|ought to|will want to] [know|hear about this]. [Send|Message] them {words}|Message {to} for me>."
      - "[Send|Get] <words?{words}|{unsaid}> [over |]to {to} [on chat|in the team chat|for me]."
    terse:
      - "[Message|DM|Ping] {to}<words?: {words}|>."
      - "[Chat|Direct] message to {to}<words?: {words}|>."
      - "<words?[Update|Notify] {to}: {words}|Message {to}>."
      - "<words?[Loop in|Brief] {to} with {words}|Send {to} {unsaid}>."
      - "<words?{to} needs [this|an update]. [Send|Write] {words}|Need to message {to}>."
      - "[One|Quick] message for {to}<words?: {words}|>."
    chatty:
      - "I [promised|told] {to} I'd <words?[pass on any news|keep them posted]|be in touch>, so [could|would] you send them <words?{words}|{unsaid}>?"
      - "<words?{to} is [bound|sure] to ask me about this [at lunch|tomorrow|later]. Let's get ahead of it and [send|message] them {words}|Oh, I owe {to} a message. Let's send one now>."
      - "[Would|Could] you [drop|shoot] {to} a [line|note]<words? that says {words}|>? <words?They [hate|don't like] being the last to know.|>"
      - "While I [think of it|remember], <words?{to} asked to be kept [posted|up to date], so |>[please|could you please] send <words?them {words}|{to} {unsaid}>."
      - "I won't [see|run into] {to} [today|this week], so chat will have to do. [Can|Could] you send <words?{words}|{unsaid}>?"
      - "<words?It'd be [kind|good] to keep {to} in the [picture|loop]. [Let's just|Please] message them {words}|It'd be good to message {to} while I'm here>."
    formal:
      - "Please <words?[send|forward|pass] the following to {to}: {words}|send {to} {unsaid}>."
      - "<words?{to} [has asked|expects] to be kept informed. Kindly message them as follows: {words}|Kindly message {to} on my behalf>."
      - "I [would like|wish] {to} to [receive|be sent] <words?a message reading {words}|{unsaid}>."
      - "<words?[As a courtesy|Before I forget], please [notify|inform] my colleague {to}: {words}|Please write to my colleague {to}>."
      - "[Would|Could] you write to {to} [on my behalf|through our workspace]? <words?[The message is|It should say] {words}.|>"
      - "<words?This [also concerns|is relevant to] {to}. [Please|Kindly] send them {words}|I need to send {to} {unsaid}>."
    hurried:
      - "[ping|msg|dm] {to}<words? with {words}| for me> [before i forget|real quick]."
      - "<words?{to} [keeps asking|is waiting], send them {words}|message {to} for me>."
      - "[shoot|fire off] <words?{words}|{unsaid}> to {to}, [no time to call|can't talk right now]."
      - "<words?[gotta|need to] tell {to}, just [send|message] {words}|need to get a message to {to}>."
      - "[quick|short] chat message to {to} [pls|please]<words?, {words}|>."
      - "[walking into|late for] a meeting, get <words?{words}|{unsaid}> to {to} for me."
    then:
      - "[Then|After that,|Next,] <words?[message|send] {to} {words}|message {to} for me>."
      - "[Once that's done|When you're done|After that], <words?[let {to} know|update {to}|tell {to}]: {words}|send {to} {unsaid}>."
      - "<words?{to} [will want to know|is waiting to hear], so [go ahead and send|then send] them {words}|Afterward, I need to message {to}>."
      - "[After that|When that's done], [send|shoot] <words?{words}|{unsaid}> to {to} [on chat|for me]."
      - "[Afterward|Last], [drop|write] {to} a [line|note]<words? [saying|that says] {words}|>."
    reply: &told
      - "I sent {to} {text:q}."
      - "Your message to {to} went out: {text:q}."
      - "I messaged {to}: {text:q}."
    gaps: &words_gap
      words:
        names: [say, message, text, tell, word, content, write, note, line, sentence, draft, dictat, send, phras]
        question: ["What should the message say?", "Sure. What would you like it to say?"]
        answer: ["{words}", "[Say|Make it|Just put|Send] {words}.", "[Here it is|Sorry, here you go|It goes]: {words}."]

  pass_on_by_id:
    anyone:
      - "Send {to} <words?{words}|{unsaid}>. Their [user|chat|workspace] ID is {id}."
      - "{to}, who is {id} [on chat|in our workspace], [should get|needs] <words?this message: {words}|{unsaid}>."
    terse:
      - "Message [to|for] {id} ({to})<words?: {words}|>."
      - "[DM|Message] {to}, ID {id}<words?: {words}|>."
      - "Send <words?{words}|{unsaid}> to {id}. That's {to}."
    chatty:
      - "I [actually|happen to] know {to}'s chat ID by heart, it's {id}. [Could|Would] you send them <words?{words}|{unsaid}>?"
      - "<words?{to} [likes|prefers] to hear these things [early|from me]. They're|{to} is> user {id}, and I'd like them to get <words?{words}|{unsaid}>."
      - "Let's <words?[fill in|update]|message> {to}, who's {id} in the workspace<words?. Just say {words}|>."
    formal:
      - "Please [send|deliver] <words?the message {words}|{unsaid}> to {to}, whose user ID is {id}."
      - "User {id} is my colleague {to}. Kindly write to them<words? as follows: {words}|>."
      - "I [would like|wish] to send {to} (ID {id}) <words?the following: {words}|{unsaid}>."
    hurried:
      - "send {id} <words?{words}|{unsaid}>, that's {to}."
      - "{to} is {id} on chat, [ping|msg] them <words?{words}|for me>."
      - "[quick|fast] note to {to}, id {id}<words?, {words}|>."
    then:
      - "[Then|After that,] send {to} ([user|ID] {id}) <words?{words}|{unsaid}>."
      - "[Afterward|Next], get <words?{words}|{unsaid}> to {id}, [which is|who is] {to}."
    reply: *told
    gaps: *words_gap

  pass_on_to_two:
    anyone:
      - "Send {first} <words?{words}|{unsaid}>, and [then|after that] send {second} the [same|identical] [text|message]."
      - "[Send|Get] <words?{words}|{unsaid}> to {first} first, then to {second}."
    terse:
      - "[Message|DM] {first}, then {second}. Same text<words?: {words}| for both>."
      - "<words?{words}|{unsaid:cap}> goes to {first} and {second}, in that order."
      - "<words?[Notify|Update]|Message> {first} first, then {second}<words?: {words}|>."
    chatty:
      - "If I tell one and not the other I'll never hear the end of it, so send <words?{words}|{unsaid}> to {first} and then to {second}."
      - "{first} and {second} are both [waiting|hoping] to hear from me. [Could|Would] you send <words?{words}|{unsaid}> to {first} and then to {second}?"
      - "<words?Let's keep [everyone|the others] posted with {words}|I've got a message for two people>. [Start with|Do] {first}, and {second} right after."
    formal:
      - "Please [send|deliver] <words?{words}|{unsaid}> first to {first} and [then|afterward] to {second}."
      - "<words?Two colleagues [must|should] be informed. |>Please send <words?{words}|{unsaid}> to {first}, followed by {second}."
      - "Kindly write to {first}, followed by {second}, with [an identical|the same] message<words?: {words}|>."
    hurried:
      - "[ping|msg] {first} then {second}, <words?both get {words}|same message>."
      - "send <words?{words}|{unsaid}> to {first} first and {second} [after|next], same text."
      - "[need|want] <words?{words}|{unsaid}> sent to {first} and then {second}."
    then:
      - "[Then|After that,] send <words?{words}|{unsaid}> to {first} and [next|afterward] to {second}."
      - "[Once that's done|When it's done], send {first} <words?{words}|{unsaid}>, then the same to {second}."
    reply:
      - "I sent {text:q} to {first} and then to {second}."
      - "{first} and {second} both got your message: {text:q}."
    gaps: *words_gap

  pass_on_to_newcomer:
    anyone:
      - "Add <name?{name}|{role}> to my [chat |]contacts[, then| and] [send|message] them {words}."
      - "[Add|Set up] <name?{name}|{role}> as a [new |]contact so you can [send|pass] them {words}."
    terse:
      - "New contact: <name?{name}|{role}>. Add, then [send|message] {words}."
      - "[Send|DM] {words} to <name?{name}|{role}>. Not in the workspace yet, so add first."
      - "Add <name?{name}|{role}> as a contact. They'll be covering for me. Send {words}."
    chatty:
      - "{role:cap}<name?, {name},|> should [hear this|know] too, but I [never got around to adding|haven't added] them as a contact. Could you do that and send {words}?"
      - "I [just realized|notice] <name?{name}|{role}> is missing from our workspace. [Would|Can] you add them and [pass along|send them] {words}?"
      - "I've got <name?{name}|{role}> helping me keep track of these things now. Put them in my contacts and then message them {words}."
    formal:
      - "Please [register|add] <name?{name}|{role}> as a workspace contact and [afterward|then] send them {words}."
      - "{role:cap}<name?, {name},|> has no entry in our messaging workspace. Kindly create one and [deliver|send] the message {words}."
      - "I [need|wish] to inform <name?{name}|{role}>. Please add them as a contact and send {words}."
    hurried:
      - "add <name?{name}|{role}> to my contacts and [send|ping] them {words}."
      - "<name?{name}|{role}> isn't a contact yet, add them then [msg|send] {words}."
      - "need {words} to go to <name?{name}|{role}>, new contact so add them first."
    then:
      - "[Then|After that,] add <name?{name}|{role}> as a [new|chat] contact and [send|message] them {words}."
      - "[Afterward|Next], [put|save] <name?{name}|{role}> in my contacts and send them {words}."
    reply:
      - "I added {name} and sent them {text:q}."
      - "{name} is now a contact, and I sent them {text:q}."
    gaps:
      name:
        names: [name, who, called]
        question: ["What name should I add them under?", "Who is that? I need their name to add them."]
        answer: ["{name}.", "[It's|Sorry, it's|The name is] {name}.", "[Add|Put] them [as|under] {name}."]

  pass_on_to_whoever:
    anyone:
      - "I want to <words?update|write again to> the colleague I messaged about the {keyword}. Search my [messages|chats] for {keyword:q} and send them <words?{words}|{unsaid}>."
      - "The [person|colleague] I wrote to about the {keyword} <words?should hear this too|should hear from me again>. Search [chat|my messages] for {keyword:q} and send them <words?{words}|{unsaid}>."
    terse:
      - "Search chat for {keyword:q}. Send the colleague I wrote to <words?{words}|{unsaid}>."
      - "Send <words?{words}|{unsaid}> to my {keyword} contact. Search my messages for {keyword:q} to find them."
      - "<words?Update|Another message> for the colleague on the {keyword}. Search {keyword:q}, then [message|DM] them<words?: {words}|>."
    chatty:
      - "I'd like to [touch base with|check in with] the person I messaged about the {keyword}. Could you search for {keyword:q} and send them <words?{words}|{unsaid}>?"
      - "The person helping me with the {keyword} <words?ought to know as well|should hear from me>, and a message search for {keyword:q} will show who that is. [Please send|Let's send] them <words?{words}|{unsaid}>."
      - "Would you search my chats for {keyword:q}? I [forget|can't recall] which colleague I wrote to, but I'd like them to get <words?{words}|{unsaid}>."
    formal:
      - "The colleague I wrote to about the {keyword} <words?should also be informed|should hear from me again>. Please search my messages for {keyword:q} and send them <words?{words}|{unsaid}>."
      - "The colleague [handling|responsible for] the {keyword} should [hear from me|be contacted] as well. Identify them by searching my messages for {keyword:q}, then send <words?{words}|{unsaid}>."
      - "Kindly send <words?{words}|{unsaid}> to the colleague I contacted about the {keyword}. A message search for {keyword:q} will [identify|find] them."
    hurried:
      - "search my messages for {keyword:q}, [forgot|blanking on] which coworker that went to, send them <words?{words}|{unsaid}>."
      - "[want|need] to <words?update|message> the coworker i told about the {keyword}, search {keyword:q} in chat and send them <words?{words}|{unsaid}>."
      - "send <words?{words}|{unsaid}> to the person i asked about the {keyword}, just search my messages for {keyword:q}."
    then:
      - "[Then|After that,] send <words?{words}|{unsaid}> to the [colleague|person] I [wrote to|messaged] about the {keyword}. Search my messages for {keyword:q} to find them."
    reply:
      - "Your {keyword} message went to {id}, so I sent them {text:q}."
      - "You wrote to {id} about the {keyword}. I've sent them {text:q}."
    gaps: *words_gap
