# `{at}` places a file ("in the finance folder") and brings its own space; it is empty when no move is needed.
lines:
  opening:
    terse:
      - "{project:cap} [files|paperwork] today."
      - "[Prepping|Getting ready] for the {event}."
      - "Handing the {project} to {mate} [soon|Friday|next week]."
      - "{org} [drive|records], [overdue|quarterly|quick] review."
      - "[Desk|Admin] day, {project}."
      - "[Going through|Working on] our {project} files with {mate}."
    chatty:
      - "I've [finally|at last] got a quiet [hour|morning|afternoon] at {org}, so I'm [going through|digging into] the {project} files."
      - "{mate} is taking over the {project} while I'm [away|on leave|traveling], and I'd [hate|be embarrassed] to [leave|hand over] [a mess|a muddle|this chaos]."
      - "With the {event} [creeping up|around the corner|so close], it's time I [faced|tackled] our paperwork."
      - "Nobody [warns|tells] you [how much of|just how much of] [running|managing] {trade:a} is [admin|filing|paperwork]!"
      - "The {project} has [sprouted|produced] more files than I [ever expected|can keep track of]."
      - "I'm [sitting down|meeting] with {mate} about the {project} [later|after lunch|tomorrow] and want my facts straight."
      - "[We've all|The team has] been [dumping|saving] [things|files|stuff] on the {org} drive for [months|ages], and it shows."
    formal:
      - "I am [reviewing|auditing] the records that {org} [keeps|holds] on the {project}."
      - "Responsibility for the {project} passes to {mate} [shortly|next month], and its [files|records] [must|need to] be in [order|good order]."
      - "Our [documentation|paperwork] is due for [inspection|review] ahead of the {event}."
      - "I [maintain|look after] the shared drive for {org}, {trade:a}."
      - "A progress report on the {project} is [expected|required] of me [this week|by Friday]."
      - "{mate} has [requested|asked for] a [full|thorough] account of where the {project} stands."
    hurried:
      - "{event} is [nearly here|days away] and the files are [chaos|a mess]."
      - "got [ten|five|twenty] minutes before {mate} [calls|shows up] about the {project}."
      - "[on my phone|on the train|no laptop], can't [get at|browse] the {org} drive myself."
      - "[way|so far] behind on {project} admin."
      - "handover to {mate} is [today|tonight] and i'm not [ready|done]."
      - "[squeezing in|cramming] {project} paperwork between [meetings|errands|calls]."

  go_up:
    terse:
      - "[That's|It's] one level up<sibling?, then {sibling}>."
      - "[Go|Step] up a level [first|for that]."
    chatty:
      - "You'll [need|have] to [hop|pop|back] up [one|a] level [first|for that]<sibling?, since {sibling} is next door>."
      - "<sibling?[Go|Step] up [one|a] level and you'll [see|spot] {sibling}|[That's|It's] [just|only] [one|a] [level|folder] up[| from here]>."
    formal:
      - "<sibling?You will [find|see] {sibling} by [going|moving] up one level|That [folder|directory] is one level [up|above this one]>."
      - "[You will need to|You will have to|Please] [go|move|step] up [one|a] [level|directory] [first|beforehand]."
    hurried:
      - "[go|hop|back] up [one|a] level [first|for that]<sibling?, {sibling} is there>."
      - "<sibling?{sibling} is|that's> one level up [btw|from here]."

  stray_paragraph:
    anyone:
      - "[Ignore|Skip|Disregard] the [financial|finance] [paragraph|blurb] that [someone|somebody] pasted into that file."
      - "There's [a stray|a random|an old] [report|paragraph] in there too, [ignore it|leave it out|skip that]."
      - "{mate} [accidentally|once] [pasted|dropped|left] [a long paragraph|some earnings text|an essay] [in there|in the file], [so just|so please|but] [ignore|skip] [it|that]."
      - "[The|Any] [wall of text|boilerplate|rambling bit] about [revenue|profits|cash flow] [doesn't belong there|is there by mistake|is irrelevant]."
      - "[Just|Only] the names, [not|never mind] the [long|odd|extra] [paragraph|bit of text] in there."

  save_news:
    terse:
      - "[New file|Fresh file|New note]{at}, <new?named {new:q}|under {agreed}>. [Contents|Text|One line]: {words}."
      - "[Log|Record|Save] {words} in a [new|new|fresh|separate|new text] file{at}. <new?[Name it|Call it] {new:q}|Give it {agreed}>."
      - "[Create|Make] <new?{new:q}|a file with {agreed}>{at}, [containing|holding] {words}."
      - "For the record, {words} goes in a [new|fresh] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    chatty:
      - "I'll [never remember|have forgotten] this by [tomorrow|next week], so [could|would] you start a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}> that says {words}?"
      - "Let's get that [in writing|written down] for {mate}. [Pop|Put] {words} into a [brand-new|fresh] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "I [like|prefer] [having|keeping] [a paper trail|a record|things in writing], so [please|go ahead and] [make|create] <new?{new:q}|a file with {agreed}>{at} and [have it read|write in it] {words}."
      - "[Someone's|{mate} is] [bound|sure|likely] to ask [about this|me about it] [later|next week|at some point]. [Can|Could] you [save|keep] the line {words} as a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>?"
    formal:
      - "For our records, [please|kindly] create a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>, [that reads|containing|with the text] {words}."
      - "I would like this [documented|on file]. [Write|Enter] {words} in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "I [should|would like to] keep a [written record|note] of this. Please [save|store] {words}{at}, as a [new|new|fresh|separate|new text] file <new?named {new:q}|with {agreed}>."
      - "Please [add|prepare] <new?the file {new:q}|a file under {agreed}>{at}, with [this|the following] text: {words}."
    hurried:
      - "before i [forget|lose track], [stick|put] {words} in a [new|new|fresh|separate|new text] file{at}, <new?call it {new:q}|use {agreed}>."
      - "need that [written down|saved], new file <new?{new:q}|with {agreed}>{at} [saying|that says] {words}."
      - "[quick|tiny] note{at} [pls|please], text is {words}, <new?new file called {new:q}|new file with {agreed}>."
      - "make <new?{new:q}|a file under {agreed}>{at} and [drop|write] {words} in it, [thanks|thx]."
    then:
      - "[Then|Afterward,|After that,] [save|write] {words} to a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "I [also|then] want a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>, [reading|that says] {words}."
      - "[So there's a record|For my notes|So I don't forget], [start|create] <new?{new:q}{at}|a file{at}, under {agreed},> with the [line|text] {words}."
    reply:
      - "I created {new}, and it reads {text:q}."
      - "{new} is saved with the line {text:q}."
    gaps: &file_name
      new:
        names: [name, call, filename, title]
        question: ["What should the file be called?", "What should I call the file?", "What name would you like for the file?"]
        answer: ["{new:q}", "[Call|Name] it {new:q}.", "[Sorry, it's|It should be|Make it|The name is] {new:q}.", "[Use|Go with] {new:q}[, please|]."]

  jot_note:
    terse:
      - "[Start|Create] a note{at}, <new?named {new:q}|under {agreed}>. [Text|Body]: {text:q}."
      - "{text:q}. [Save|Put] that in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "New reminder{at}, <new?named {new:q}|under {agreed}>: {text:q}."
    chatty:
      - "Something just [popped into my head|occurred to me]. [Could|Can] you make a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}> and write {text:q} in it?"
      - "My sticky notes keep [falling off|going missing], so let's [put|keep] {text:q} in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "I'd [love|like] to leave {mate} a reminder{at}. It's a [new|new|fresh|separate|new text] file, <new?{new:q}|under {agreed}>, and all it [needs to say|says] is {text:q}."
    formal:
      - "Please [start|create] a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>, with the [reminder|note] {text:q}."
      - "One [action point|item] must not be [overlooked|lost]: {text:q}. [Store|Record] those words in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "I [require|need] a [new|new|fresh|separate|new text] file{at} with the text {text:q}. It is to [have|carry] <new?the name {new:q}|{agreed}>."
    hurried:
      - "just remembered something, [jot|put] {text:q} in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "new note{at}, <new?name it {new:q}|give it {agreed}>, [should say|text is] {text:q}."
      - "no pen [on me|handy], save {text:q} as <new?{new:q}|a [new|new|fresh|separate|new text] file with {agreed}>{at}."
    then:
      - "[On another note,|Before I forget,|Unrelated, but] [start|create] a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}> that says {text:q}."
      - "[Separately|And as a reminder], [put|write] {text:q} in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    reply: ["Your note is in {new}: {text:q}.", "I made {new} and wrote {text:q} in it."]
    gaps: *file_name

  rewrite_note:
    terse:
      - "[Left something out|Missed a bit]. <text?Overwrite|Update> <fresh?that note|{file}{at}><text? with {text:q}>."
      - "[Correction|Small fix] for {file}{at}. [Replace|Swap out] the [whole text|contents]<text? with {text:q}>."
      - "{file}{at} [is incomplete|needs more]. <text?Make it read {text:q}|Change the wording>."
    chatty:
      - "Oh, I [left off|forgot] the [next step|follow-up] in <fresh?the note you just wrote|{file}{at}>. [Can|Could] you <text?replace its text with {text:q}|add that for me>?"
      - "I've [had a rethink|thought some more] about {file}{at}, and it [needs|could use] a bit more. [Could|Would] you <text?change it to read {text:q}|update it>?"
      - "[Sorry to be fussy|Bear with me], but {file}{at} should [also say|mention] what happens next. <text?Make the whole thing read {text:q}|Please put that in>."
    formal:
      - "On reflection, {file}{at} is incomplete. [Please|Kindly] [replace|change] its text<text? so that it reads {text:q}>."
      - "<fresh?That note|The note in {file}{at}> [needs|requires] a [small|brief] addition. [Please|Kindly] <text?overwrite it with {text:q}|amend it>."
      - "I [omitted|left out] the follow-up from {file}{at}. <text?The [full|corrected] text should be {text:q}|[Please|Kindly] correct that>."
    hurried:
      - "[wait|oops] forgot a bit, <text?overwrite|update> <fresh?that file|{file}{at}><text? with {text:q}>."
      - "{file}{at} is missing the [last part|ending], <text?replace [all of it|the text] with {text:q}|add it pls>."
      - "[left|missed] something [out of|off] {file}{at}, <text?make it say {text:q} instead|can you fix the text>."
    reply: ["{file} now reads {text:q}.", "I updated {file} to say {text:q}."]
    gaps:
      text:
        names: [say, text, word, content, write, read, line, sentence, reminder, replace, add, change, update, step, follow, missing, correct]
        question: ["What should {file} say?", "What is the new text for {file}?"]
        answer: ["The whole note should be {text:q}.", "[Make it read|Replace it all with] {text:q}.", "[Here's the full text|The complete new version]: {text:q}."]

  rename_note:
    terse:
      - "[Wrong|Bad] name. Rename <fresh?that file|{file}{at}><new? to {new:q}>."
      - "{file}{at}: [rename it|change the name]<new? to {new:q}>."
      - "Rename <fresh?what you just saved|{file}{at}>.<new? [Use|I want] {new:q}.>"
    chatty:
      - "[Hmm|You know what], {mate} will never [spot|find] <fresh?it under that name|{file}{at}>. [Can|Could] you rename it <new?to {new:q}|to {agreed}>?"
      - "I've [changed my mind|had second thoughts] about the name of <fresh?that new file|{file}{at}>, so let's [switch|change] it<new? to {new:q}>."
      - "[My mistake|Silly me], <fresh?the file you just made|{file}{at}> <new?was [meant|supposed] to be called {new:q}|has the wrong name>. Would you [fix that|rename it]?"
    formal:
      - "<fresh?That file|The file {file}{at}> does not follow our [convention|naming scheme]. Please rename it<new? to {new:q}>."
      - "I [gave you|supplied] the wrong name [earlier|before]; {file}{at} should be renamed<new? to {new:q}>."
      - "[On second thought|On reflection], [kindly|please] change the name of <fresh?the new file|{file}{at}><new? to {new:q}>."
    hurried:
      - "[oops|ugh] wrong name, rename <fresh?that file|{file}{at}><new? to {new:q}>."
      - "{file}{at} <new?should've been {new:q}|has the wrong name>, [rename it|fix that] [pls|quick]."
      - "[actually|wait] rename <fresh?the new one|{file}{at}> to <new?{new:q}|{agreed}> or {mate} won't [find|notice] it."
    reply: ["{file} is now called {new}.", "I renamed {file} to {new}."]
    gaps: *file_name

  back_up:
    terse:
      - "Copy {label}{at} <boxed?into a new subfolder|to a [new|second|separate] file> there, <new?named {new:q}|under {agreed}>."
      - "[Back up|Duplicate] {label}{at}. <boxed?Put the copy in a new folder|Keep the copy> beside it, <new?called {new:q}|with {agreed}>."
      - "Need a [spare|copy] of {label}{at}, <boxed?inside a new subfolder|same folder,> <new?named {new:q}|under {agreed}>."
    chatty:
      - "I'd [feel better|sleep easier] with a spare of {label}{at}. [Could|Would] you copy it <boxed?into a new folder|to a file> right beside it, <new?called {new:q}|under {agreed}>?"
      - "{mate} [tends to|loves to] edit things without [asking|warning], so let's copy {label}{at} <boxed?into a fresh subfolder|to a second file> there <new?named {new:q}|with {agreed}>."
      - "We lost a file [last year|once] and I'm still [sore|nervous] about it. Please <boxed?make a folder|make a copy> next to {label}{at}, <new?called {new:q}|under {agreed}><boxed?, and copy the file into it>."
    formal:
      - "As a precaution, [please|kindly] copy {label}{at} <boxed?into a new subfolder|to a [new|second|separate] file> in the same location, <new?named {new:q}|with {agreed}>."
      - "Our [retention|records] policy [calls for|requires] a duplicate of {label}{at}. Place it <boxed?in a new folder |>alongside the original, and <new?[name|call] <boxed?the folder|it> {new:q}|give <boxed?the folder|it> {agreed}>."
      - "I would like {label}{at} [preserved|safeguarded]. Create <boxed?a directory|a copy> next to it <new?called {new:q}|under {agreed}><boxed?, and put a copy inside>."
    hurried:
      - "copy {label}{at} <boxed?into a new subfolder|to a [new|second|separate] file> right there, <new?call it {new:q}|use {agreed}>, [just in case|before someone breaks it]."
      - "{mate} [wants|needs] a copy of {label}{at}, <boxed?put it in a new folder|keep it> next to the original <new?named {new:q}|under {agreed}>."
      - "[quick|one] backup of {label}{at} pls, <boxed?[in|inside] a [new|fresh] [subfolder there|folder next to it]|same folder,> <new?called {new:q}|with {agreed}>."
    then:
      - "[To be safe,|Just in case,|For a backup,] copy {label}{at} <boxed?into a new folder|to a [new|second|separate] file> beside it, <new?named {new:q}|under {agreed}>."
      - "I['d also like| also need| could also use] a [copy|duplicate] of {label}{at}, <boxed?in a new subfolder there|in the same place,> <new?called {new:q}|with {agreed}>."
    reply:
      - "<boxed?I created the {new} folder and copied {file} into it|I copied {file} to {new}>."
      - "A copy of {file} is now <boxed?in the new folder|saved as> {new}."
    gaps:
      new:
        names: [name, call, filename, title]
        question: ["What should the <boxed?folder|copy> be called?", "What name should I give the <boxed?new folder|copy>?"]
        answer: ["{new:q}", "[Call|Name] it {new:q}.", "[It's|That would be|Let's use] {new:q}."]
