lines:
  ask_a_favor:
    anyone:
      - "{to} is [helping with|involved in] {subject}, so send them <text?{text:q}|{unsaid}>."
      - "I [couldn't reach|missed] {to} [earlier|this morning|at lunch]. [Send|Try sending] them <text?{text:q}|{unsaid}> on chat."
    terse:
      - "[Message|DM] {to}<text?: {text:q}|>."
      - "Message for {to}<text?, [re|about] {subject}: {text:q}|>."
      - "Send <text?{text:q}|{unsaid}> to {to}."
    chatty:
      - "[Could|Would] you [drop|send] {to} a [quick |]line<text? saying {text:q}|>? It keeps [slipping my mind|falling off my list]."
      - "{to} is [wonderful|great] but never reads email, so let's use chat. [Please send|Send them] <text?{text:q}|{unsaid}>."
      - "I've been meaning to get <text?{text:q}|{unsaid}> to {to} [since Monday|all week]. [Can|Will] you send it for me?"
    formal:
      - "Please send {to} <text?the following: {text:q}|{unsaid}>."
      - "With [regard|respect] to {subject}, I would like {to} to receive <text?the message {text:q}|{unsaid}>."
      - "Kindly [contact|write to] {to} on my behalf<text? to say {text:q}|>."
    hurried:
      - "<text?ping {to} with {text:q}|message {to}> before [i forget|they leave]."
      - "[need|want] <text?{text:q}|{unsaid}> sent to {to} [now|asap]."
      - "{to} isn't [picking up|answering], [message|dm] them <text?{text:q}|for me>."
    then:
      - "[Also|And|While you're at it,] send {to} <text?{text:q}|{unsaid}>."
      - "[While you're in chat|Separately|One more thing], I have [a message|a note] for {to}<text?: {text:q}|>."
    reply: &sent
      - "[Sent|Your message went] to {to}: {text:q}."
      - "I sent {to} {text:q}."
    gaps: &text_gap
      text:
        names: [say, message, text, tell, word, content, write, note, line, sentence, draft, dictat, send, phras]
        question: ["What should the message say?", "Sure. What would you like it to say?"]
        answer: ["{text:q}", "[Say|Make it|Just put] {text:q}.", "[Here it is|Sorry, here you go|It goes]: {text:q}."]

  message_by_id:
    anyone:
      - "{to}'s [user|chat] ID is {id}. Send them <text?{text:q}|{unsaid}>."
    terse:
      - "Message {id} ({to})<text?: {text:q}|>."
      - "[Send|DM] <text?{text:q}|{unsaid}> to {to}, ID {id}."
    chatty:
      - "I've got {to} down as {id} on [a sticky note|my whiteboard], which saves you looking. Could you send them <text?{text:q}|{unsaid}>?"
      - "There's one thing about {subject} for {to}, who's {id} in here. [Please send|Let's send] <text?{text:q}|{unsaid}>."
    formal:
      - "Please [deliver|send] <text?{text:q}|{unsaid}> to user {id}, my colleague {to}."
      - "I have a message for {to}, whose [identifier|user ID] is {id}. Kindly send <text?{text:q}|it>."
    hurried:
      - "{to} is {id}, send them <text?{text:q}|{unsaid}> [pls|quick]."
      - "[msg|ping] {id} <text?with {text:q}|for me>, that's {to}."
    then:
      - "[Also|While you're at it,] send {to} ([ID|user] {id}) <text?{text:q}|{unsaid}>."
    reply: *sent
    gaps: *text_gap

  delegate:
    anyone:
      - "[First|To start,] send {first} {text:q}, and [then|after that] send {second} {other_text:q}."
    terse:
      - "Two messages, in order. {first}: {text:q}. {second}: {other_text:q}."
      - "{text:q} to {first}, then {other_text:q} to {second}."
    chatty:
      - "I can't [do|manage] all of {subject} by myself! Could you message {first} with {text:q} and, once that's gone, {second} with {other_text:q}?"
      - "I have [a couple of|two] people to catch. {first} comes first and gets {text:q}; [after that|next] it's {other_text:q} for {second}."
    formal:
      - "Please write to {first} with the text {text:q}, and [then|afterward] to {second} with {other_text:q}."
      - "Two messages [concern|relate to] {subject}, to be sent in this order: {text:q} to {first}, and {other_text:q} to {second}."
    hurried:
      - "[ping|msg] {first} {text:q} and then {second} {other_text:q}."
      - "two quick ones, first {text:q} for {first} and after that {other_text:q} for {second}."
    reply:
      - "I sent {first} {text:q} and then {second} {other_text:q}."
      - "Both went out: {text:q} to {first}, and {other_text:q} to {second}."

  message_by_half_a_name:
    anyone:
      - "I only [have|know] the {half}, {part}. [Find them|Look them up] in [chat|the workspace] and send <text?{text:q}|{unsaid}>."
    terse:
      - "[Message|DM] {part} ({half}, don't know the rest)<text?: {text:q}|>."
      - "Only have a {half}, {part}. Find the full one, send <text?{text:q}|{unsaid}>."
    chatty:
      - "This is [embarrassing|awkward], but I need to write to someone and only remember their {half}, {part}. Could you work out who that is in our workspace and send them <text?{text:q}|{unsaid}>?"
      - "I'm [hopeless|terrible] with names, and all I caught was the {half}, {part}. They're in the team chat, so please send them <text?{text:q}|{unsaid}>."
    formal:
      - "Please identify the workspace member whose {half} is {part}, and send them <text?{text:q}|{unsaid}>."
      - "My notes give only a {half}, {part}. Kindly [locate|find] that colleague in the directory and send them <text?{text:q}|{unsaid}>."
    hurried:
      - "send <text?{text:q}|{unsaid}> to {part}, that's just the {half}, [don't know|blanking on] the rest."
      - "who's got the {half} {part} in our chat? [ping|msg] them <text?{text:q}|for me>."
    reply:
      - "That's {to}. I sent them {text:q}."
      - "I found {to} in the workspace and sent {text:q}."
    gaps: *text_gap

  list_members:
    anyone:
      - "Who is in our chat workspace? [Name|List] everyone, so I [know|can see] who to [involve in|ask about] {subject}."
    terse:
      - "Workspace members, all names."
      - "[List|Name] everyone [reachable|I can reach] on chat."
    chatty:
      - "I have a [nagging|sneaking] feeling I'm leaving somebody out. Could you [read me|tell me] the names of everybody in the workspace?"
      - "People [come and go|join and leave] so fast at {org} that I lose track. Who's on our team chat these days, name by name?"
    formal:
      - "Please [provide|give me] the names of all members of our messaging workspace."
      - "Before [assigning|distributing] further work, I [need|require] the complete list of workspace users."
    hurried:
      - "who's [even|actually] in this workspace, [need|give me] all the names."
      - "list everyone on our chat [quick|pls], [blanking on|can't think] who's here."
    reply:
      - "The workspace has {names:list}."
      - "The members are {names:list}."

  add_newcomer:
    anyone:
      - "<name?{name}|{role:cap}> will be [helping|pitching in] with {subject}. [Add them|Set them up] [as a contact|as a new contact|in my contacts] and [tell me|give me] [their|the] [user |new |]ID."
    terse:
      - "Add <name?{name}|{role}> to contacts. [What ID?|Report the ID.]"
      - "New on {subject}: <name?{name}|{role}>. Create the contact, give me the user ID."
    chatty:
      - "We finally have an extra pair of hands! Could you add <name?{name}|{role}> as a contact and let me know what ID they get?"
      - "{role:cap}<name?, {name},|> is [missing|left out of] all our chats, poor thing. Would you set them up as a contact and read me their new ID?"
    formal:
      - "Please [register|enter] <name?{name}|{role}> as a contact and [state|confirm] the user ID assigned."
      - "{role:cap}<name?, {name},|> requires a place in our workspace. Kindly add them as a contact and [tell me|let me know] their ID."
    hurried:
      - "add <name?{name}|{role}> as a contact and tell me the id, they [start|started] today."
      - "<name?{name}|{role}> needs adding as a contact, what id do they get?"
    reply:
      - "{name} is now a contact, with the ID {id}."
      - "I added {name}. Their user ID is {id}."
    gaps:
      name:
        names: [name, who, called]
        question: ["What name should I add them under?", "Who is that? I need their name to add them."]
        answer: ["{name}.", "[It's|Sorry, it's|The name is] {name}.", "[Add|Put] them [as|under] {name}."]

  welcome:
    anyone:
      - "[Now that|Since] {to} is [set up|in the workspace], [greet them with|send them] <text?{text:q}|{unsaid}>."
    terse:
      - "<text?[Welcome note|Greeting] for {to}: {text:q}|Send {to} {unsaid}>."
      - "First message to {to}<text?: {text:q}| next>."
    chatty:
      - "An empty inbox is [a sad|no] way to start. Could you send {to} <text?{text:q}|{unsaid}>?"
      - "I remember how lost I felt [at first|in my first week], so let's [greet|welcome] {to} with <text?{text:q}|{unsaid}>."
    formal:
      - "Please [welcome|greet] {to} with <text?the message {text:q}|{unsaid}>."
      - "By way of introduction, kindly send {to} <text?{text:q}|{unsaid}>."
    hurried:
      - "<text?say hi to {to} for me, [send|use] {text:q}|send {to} {unsaid}>."
      - "[better|should] welcome {to}, send them <text?{text:q}|{unsaid}>."
    then:
      - "[Then|Once they're in,] [send them|greet them with] <text?{text:q}|{unsaid}>."
      - "After that, [welcome|greet] them with <text?{text:q}|{unsaid}>."
    reply: *sent
    gaps: *text_gap

  add_if_missing:
    anyone:
      - "[Pull up|Go through] the full member list and add {to} if they're [missing|not on it]. Either way, send them {text:q}."
    terse:
      - "List workspace users. No {to}? Add them. Then send them {text:q} regardless."
      - "{text:q} goes to {to}. Check the full user list first; add if absent."
    chatty:
      - "I'm not sure anyone ever added {to}. Could you look down the list of everyone in the workspace, add them if need be, and then send {text:q}?"
      - "{to} may or may not be on our chat, [who knows|I've lost track]. Bring up the whole member list, put them in if they aren't, and in any case message them {text:q}."
    formal:
      - "Please [check|go through] the complete list of workspace users and add {to} if they do not appear. Then send them {text:q}."
      - "I wish to send {to} {text:q}. Kindly review the full membership list first, and add them as a contact if they are missing."
    hurried:
      - "is {to} on the member list? pull the whole thing, add them if not, then either way send {text:q}."
      - "list everyone in chat, add {to} if they're missing, and [ping|msg] them {text:q} regardless."
    reply:
      - "<missing?{to} wasn't listed, so I added them|{to} was already a member>. I sent them {text:q}."
      - "I sent {text:q} to {to}, <missing?after adding them as a contact|who was on the list already>."

  unsend:
    anyone:
      - "[On second thought|Actually|Hold on], [delete|unsend|take back] {message}. I'd rather [say it in person|call instead|wait a day]."
      - "I [spoke|wrote] too soon, so [unsend|delete] {message}."
    terse:
      - "[Delete|Unsend] {message}. [Premature|Sent too early|Will call instead]."
      - "[Retract|Pull] {message}. No replacement."
    chatty:
      - "[Funny thing|Would you believe it], they just [walked past my desk|called me] and I told them myself. Could you delete {message}?"
      - "Now I'm [worried|afraid] it reads a bit [abruptly|coldly]. Would you unsend {message}, and I'll [have a word|catch them] later?"
    formal:
      - "Please [withdraw|delete] {message}; I [shall|will] raise the matter [in person|at our next meeting] instead."
      - "On reflection, {message} was [premature|unnecessary]. Kindly [remove|delete] it."
    hurried:
      - "[wait|oops] [unsend|delete] {message}, [i'll just call|jumped the gun]."
      - "[scrap|unsend] {message}, [already told them|they already know]."
    reply:
      - "Your last message to {reached} is deleted."
      - "I deleted the latest message to {reached}."

  reword:
    anyone:
      - "[Unsend|Take back] {message} and send them {text:q} instead."
    terse:
      - "[Redo|Replace] {message}: delete it, then send {text:q}."
      - "Left something out. Unsend {message}, resend as {text:q}."
    chatty:
      - "[Rereading it|Looking again], I think it [needs|could use] one more line. Could you delete {message} and then send them {text:q}?"
      - "I [always|do tend to] hit send too fast. Please take back {message}, and send them this instead: {text:q}."
    formal:
      - "Please delete {message} and then send them a [revised|fuller] version: {text:q}."
      - "I consider {message} incomplete. Kindly remove it first and [replace it with|send in its place] {text:q}."
    hurried:
      - "[ugh|oops] delete {message} then send them {text:q} instead."
      - "forgot a bit, unsend {message} and redo it as {text:q}."
    reply:
      - "I deleted the earlier message and sent {reached} {text:q}."
      - "I replaced your message to {reached} with {text:q}."

  redirect:
    anyone:
      - "[Delete|Unsend] {message}. It was meant for {to}, so send [them|{to}] the same text."
    terse:
      - "Wrong person. Delete {message}; same text to {to}."
      - "Unsend {message}. Send it to {to} instead."
    chatty:
      - "Oh no, I [mixed up|confused] {wrong} and {to} again! Could you delete {message} and send those exact words to {to}?"
      - "It turns out {to} has taken this over from {wrong}. Would you unsend {message} and pass it to {to}, word for word?"
    formal:
      - "I named the wrong recipient. Please withdraw {message} and send it, unaltered, to {to}."
      - "The matter belongs with {to} rather than {wrong}. Kindly delete {message} and send {to} the same text."
    hurried:
      - "[argh|oops] meant {to} not {wrong}, delete {message} and send the same thing to {to}."
      - "unsend {message}, should've gone to {to}, resend it there as is."
    reply:
      - "I deleted the message to {wrong} and sent {to} {text:q}."
      - "I unsent the one to {wrong} and sent it to {to} instead."

  copy_to:
    anyone:
      - "{to} [should see|needs|will want] {message} [too|as well]. Send [them a copy|them the same thing]."
      - "Send {to} [an exact copy|the exact text] of {message}."
    terse:
      - "[Copy|Repeat] {message}, verbatim, for {to}."
      - "{to} too: same text as {message}."
    chatty:
      - "[Come to think of it|Now that I think about it], {to} will feel left out otherwise. Could you send them {message} as well, exactly as it was?"
      - "{to} is [covering|standing in] [next week|on Friday], so it'd help if they had {message} too. Same words, please."
    formal:
      - "Please [also |]send {to} [a copy|an exact copy] of {message}."
      - "{to} should be [informed|told] as well. Kindly send them the same text as {message}."
    hurried:
      - "[oh and|also] {to} needs {message} too, send them the same thing."
      - "[forgot|missed] {to}, send them an exact copy of {message}."
    then:
      - "[Then|After that,] [send|give] {to} [an exact copy of|the same text as] {message}."
      - "Send the same [message|text] to {to} [afterward|after that]."
    reply:
      - "I sent {to} the same message."
      - "{to} got a copy too."

  postscript:
    anyone:
      - "[One more|A second] message for {to}, [please|while I think of it]<text?: {text:q}|>."
      - "I [left something out|forgot a bit], so [also|please] send {to} <text?{text:q}|{unsaid}>."
    terse:
      - "<text?[Follow-up|P.S.]|One more> to {to}, separate message<text?: {text:q}|>."
      - "Also send {to} <text?{text:q}|{unsaid}>."
    chatty:
      - "[Oh, one more thing|Ah, I nearly forgot]. Could you send {to} a second note<text? saying {text:q}|>?"
      - "There's always something I think of [afterward|a minute later]! Please [message|write to] {to} again<text? and say {text:q}|>."
    formal:
      - "Please send {to} a [further|supplementary] message<text?: {text:q}|>."
      - "I [omitted|overlooked] one point. Please [also|now] send {to} <text?{text:q}|{unsaid}>."
    hurried:
      - "[and|oh and] another one to {to}<text?, {text:q}|>."
      - "[ping|msg] {to} again<text? with {text:q}|>."
    reply:
      - "I followed up with {reached}: {text:q}."
      - "A second message went to {reached}: {text:q}."
    gaps: *text_gap
