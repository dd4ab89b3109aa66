# `{at}` places a file ("in the finance folder") and brings its own space; it is empty when no move is needed.
lines:
  opening:
    terse:
      - "{project:cap} [files|paperwork] today."
      - "[Prepping|Getting ready] for the {event}."
      - "Handing the {project} to {mate} [soon|Friday|next week]."
      - "{org} [drive|records], [overdue|quarterly|quick] review."
      - "[Desk|Admin] day, {project}."
      - "{mate} [audits|reviews] our {project} files [tomorrow|Monday]."
    chatty:
      - "I've [finally|at last] got a quiet [hour|morning|afternoon] at {org}, so I'm [going through|digging into] the {project} files."
      - "{mate} is taking over the {project} while I'm [away|on leave|traveling], and I'd [hate|be embarrassed] to leave a mess."
      - "With the {event} [creeping up|around the corner|so close], it's time I [faced|tackled] our paperwork."
      - "Nobody [warns|tells] you [how much of|what share of] [running|managing] {trade:a} is [admin|filing|paperwork]!"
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
      - "Up one level [first|for that]<sibling?, then into {sibling}>."
      - "[Go|Step] up one level to [get there|reach it]."
    chatty:
      - "You'll [need|have] to [hop|pop|back] up one level [first|for that]<sibling?, since {sibling} is next door>."
      - "[Just|Oh, and] [go|step] up one level <sibling?and you'll see {sibling}|to get there>."
    formal:
      - "To [reach|get to] that [location|folder], [move|go] up one level<sibling? and then enter {sibling}>."
      - "[This|Doing so] [requires|involves] [going|moving] up one level [first|beforehand]."
    hurried:
      - "[go|hop|back] up one level [first|for that]<sibling?, {sibling} is there>."
      - "[step|pop] up one level to [get there|reach it]."

  stray_paragraph:
    anyone:
      - "[Ignore|Skip|Disregard] the [financial|finance] [paragraph|blurb] that [someone|somebody] pasted into that file."
      - "One line is a [stray|misplaced|random] [company report|block of prose|financial summary]; [pay it no attention|leave it out|don't count it as an entry]."
      - "{mate} [accidentally|once] [pasted|dropped|left] [a long paragraph|some earnings text|an essay] [in there|in the file], [so just|so please|but] [ignore|skip] [it|that]."
      - "[The|Any] [wall of text|boilerplate|rambling bit] about [revenue|profits|cash flow] [doesn't belong there|is there by mistake|is irrelevant]."
      - "[You'll|You may] [see|notice|hit] [an unrelated|an odd|a very long] [passage|paragraph] [too|as well]; [read past|overlook|never mind] it."

  save_news:
    terse:
      - "New file{at}, <new?named {new:q}|under {agreed}>. [Contents|Text|One line]: {words}."
      - "[Log|Record|Save] {words} in a new file{at}. <new?[Name it|Call it|Save as] {new:q}|Give it {agreed}>."
      - "[Create|Make] <new?{new:q}|a file with {agreed}>{at}, [containing|holding] {words}."
      - "For the record, {words} goes in a [new|fresh] file{at}, <new?called {new:q}|under {agreed}>."
    chatty:
      - "I'll [never remember|have forgotten] this by [tomorrow|next week], so [could|would] you start a file{at} <new?called {new:q}|under {agreed}> that says {words}?"
      - "Let's get that [in writing|written down] for {mate}. [Pop|Put] {words} into a [brand-new|fresh] file{at}, <new?named {new:q}|with {agreed}>."
      - "I like [having|keeping] a paper trail, so please [make|create] <new?{new:q}|a file with {agreed}>{at} and [have it read|write in it] {words}."
      - "[Someone's|{mate} is] bound to ask about this later. Can you [save|keep] the line {words} as a new file{at}, <new?called {new:q}|under {agreed}>?"
    formal:
      - "For our records, [please|kindly] create a file{at} <new?named {new:q}|bearing {agreed}>, whose [sole|entire] content is {words}."
      - "I would like this [documented|on file]. [Write|Enter] {words} in a new file{at}, <new?to be called {new:q}|under {agreed}>."
      - "A written record is [required|advisable]. It should [read|state] {words} and be [saved|stored]{at} as a new file <new?named {new:q}|with {agreed}>."
      - "Please [add|prepare] <new?the file {new:q}|a file under {agreed}>{at}, with [this|the following] text: {words}."
    hurried:
      - "before i [forget|lose track], [stick|put] {words} in a new file{at}, <new?call it {new:q}|use {agreed}>."
      - "need that [written down|saved], new file <new?{new:q}|with {agreed}>{at} [saying|that says] {words}."
      - "[quick|tiny] note{at} [pls|please], text is {words}, file name is <new?{new:q}|{agreed}>."
      - "make <new?{new:q}|a file under {agreed}>{at} and [drop|write] {words} in it, [thanks|gotta run]."
    then:
      - "[Then|Afterward,|After that,] [save|write] {words} to a new file{at} <new?called {new:q}|under {agreed}>."
      - "I [also|then] want a new file{at}, <new?named {new:q}|with {agreed}>, [reading|that says] {words}."
      - "[Finish by|Follow up by] [recording|noting] {words} in <new?a new file, {new:q},|a new file under {agreed},> kept{at}."
    reply:
      - "I created {new}, and it reads {text:q}."
      - "{new} is saved with the line {text:q}."
    gaps: &file_name
      new:
        names: [name, call, filename, title]
        question: ["What [exact |]name should the file have?", "What should I call the file?", "Which name did you settle on for it?"]
        answer: ["{new:q}", "[Call|Name] it {new:q}.", "[Sorry, it's|It should be|We went with|The name is] {new:q}.", "[Use|Go with] {new:q}[, please|]."]

  jot_note:
    terse:
      - "[Start|Create] a note{at}, <new?named {new:q}|under {agreed}>. [Text|Body]: {text:q}."
      - "{text:q}. [Save|Put] that in a new file{at}, <new?called {new:q}|with {agreed}>."
      - "Reminder file{at}: name <new?{new:q}|as agreed with {mate}>, [content|wording] {text:q}."
    chatty:
      - "Something just [popped into my head|occurred to me]. [Could|Can] you make a file{at} <new?called {new:q}|under {agreed}> and write {text:q} in it?"
      - "My sticky notes keep [falling off|going missing], so let's [put|keep] {text:q} in a new file{at}, <new?named {new:q}|with {agreed}>."
      - "I'd [love|like] to leave {mate} a reminder{at}. It's a new file, <new?{new:q}|under {agreed}>, and all it [needs to say|says] is {text:q}."
    formal:
      - "Please [draw up|create] a memorandum file{at}, <new?named {new:q}|under {agreed}>, containing [only|exactly] {text:q}."
      - "One [action point|item] must not be [overlooked|lost]: {text:q}. [Store|Record] those words in a new file{at} <new?called {new:q}|bearing {agreed}>."
      - "I [require|need] a new file{at} with the text {text:q}. It is to [have|carry] <new?the name {new:q}|{agreed}>."
    hurried:
      - "just remembered something, [jot|put] {text:q} in a new file{at} <new?called {new:q}|under {agreed}>."
      - "new note{at}, <new?name it {new:q}|give it {agreed}>, [should say|text is] {text:q}."
      - "no pen [on me|handy], save {text:q} as <new?{new:q}|a new file with {agreed}>{at}."
    then:
      - "[Also|While you're at it,] [start|create] a file{at} <new?called {new:q}|under {agreed}> that says {text:q}."
      - "[Separately|And as a reminder], [put|write] {text:q} in a new file{at}, <new?named {new:q}|with {agreed}>."
    reply: ["Your note is in {new}: {text:q}.", "I made {new} and wrote {text:q} in it."]
    gaps: *file_name

  rewrite_note:
    terse:
      - "Change of plan. Overwrite <fresh?that note|{file}{at}> with <text?{text:q}|my new wording>."
      - "[Replace|Swap out] the [whole text|contents] of {file}{at}<text?: {text:q}|. I have new text>."
      - "{file}{at} should [now|instead] say <text?only {text:q}|something else I've drafted>."
    chatty:
      - "Turns out {mate} [already knows|has all that], so let's reuse <fresh?the file you just wrote|{file}{at}>. Replace [what's in it|its text] with <text?{text:q}|my other reminder>."
      - "I've [had a rethink|changed my mind] about {file}{at}. [Could|Would] you wipe it and [put|write] <text?{text:q}|my new line> there instead?"
      - "[Sorry to be fickle|Bear with me], but there's something more [pressing|useful] for {file}{at}. Make the whole thing read <text?{text:q}|the way I've reworded it>."
    formal:
      - "On reflection, the text of {file}{at} should be replaced [entirely|in full] with <text?{text:q}|my revised wording>."
      - "<fresh?That note|The note in {file}{at}> has been superseded. [Please|Kindly] overwrite it with <text?{text:q}|the new text>."
      - "[Please|Kindly] discard what {file}{at} [says|contains] and [substitute|enter] <text?{text:q}|the sentence I have prepared>."
    hurried:
      - "[scratch that|wait no], overwrite <fresh?that file|{file}{at}> with <text?{text:q}|my new text>."
      - "{file}{at} needs [different|new] text, replace [all of it|the lot]<text? with {text:q}>."
      - "don't need [what's in|the old line in] {file}{at} anymore, make it just say <text?{text:q}|the other thing>."
    reply: ["{file} now reads {text:q}.", "I replaced the text of {file} with {text:q}."]
    gaps:
      text:
        names: [say, text, word, content, write, read, line, sentence, reminder, replace]
        question: ["What should {file} say instead?", "What is the new text for {file}?"]
        answer: ["{text:q}", "[Make it|It should read|Just put] {text:q}.", "[Here it is|The new line]: {text:q}."]

  rename_note:
    terse:
      - "[Wrong|Bad] name. Rename <fresh?that file|{file}{at}> to <new?{new:q}|{agreed}>."
      - "{file}{at}: [rename|change the name] to <new?{new:q}|{agreed}>."
      - "Rename <fresh?what you just saved|{file}{at}>. [Use|I want] <new?{new:q}|{agreed}>."
    chatty:
      - "[Hmm|You know what], {mate} will never [spot|find] <fresh?it under that name|{file}{at}>. [Can|Could] you rename it to <new?{new:q}|{agreed}>?"
      - "I've [gone off|had second thoughts about] the name of <fresh?that new file|{file}{at}>, so let's [switch|change] it to <new?{new:q}|{agreed}>."
      - "[My mistake|Silly me], <fresh?the file you just made|{file}{at}> was [meant|supposed] to have <new?the name {new:q}|{agreed}>. Would you [fix that|rename it]?"
    formal:
      - "<fresh?That file|The file {file}{at}> does not follow our [convention|naming scheme]. Please rename it to <new?{new:q}|{agreed}>."
      - "I [gave you|supplied] the wrong name [earlier|before]; {file}{at} should be renamed to <new?{new:q}|{agreed}>."
      - "[Kindly|Please] change the name of <fresh?the new file|{file}{at}> to <new?{new:q}|{agreed}>, leaving its contents [intact|as they are]."
    hurried:
      - "[oops|ugh] wrong name, rename <fresh?that file|{file}{at}> to <new?{new:q}|{agreed}>."
      - "{file}{at} should've had <new?the name {new:q}|{agreed}>, [rename it|fix that] [pls|quick]."
      - "[actually|wait] rename <fresh?the new one|{file}{at}> to <new?{new:q}|{agreed}> or {mate} won't [find|notice] it."
    reply: ["{file} is now called {new}.", "I renamed {file} to {new}."]
    gaps: *file_name

  back_up:
    terse:
      - "Copy {label}{at} <boxed?into a new subfolder|to a new file> there, <new?named {new:q}|under {agreed}>."
      - "[Back up|Duplicate] {label}{at}. <boxed?Copy goes in a new folder|Copy sits> beside it, <new?called {new:q}|with {agreed}>."
      - "Need a [spare|copy] of {label}{at}, <boxed?inside a new subfolder|same folder,> <new?named {new:q}|under {agreed}>."
    chatty:
      - "I'd [feel better|sleep easier] with a spare of {label}{at}. [Could|Would] you copy it <boxed?into a new folder|to a file> right beside it, <new?called {new:q}|under {agreed}>?"
      - "{mate} [tends to|loves to] edit things without [asking|warning], so let's copy {label}{at} <boxed?into a fresh subfolder|to a second file> there <new?named {new:q}|with {agreed}>."
      - "We lost a file [last year|once] and I'm still [sore|nervous] about it. Please <boxed?make a folder|make a copy> next to {label}{at}, <new?called {new:q}|under {agreed}><boxed?, and copy the file into it>."
    formal:
      - "As a precaution, [please|kindly] copy {label}{at} <boxed?into a new subfolder|to a new file> in the same location, <new?named {new:q}|bearing {agreed}>."
      - "Our [retention|records] policy [calls for|requires] a duplicate of {label}{at}. Place it <boxed?in a new folder |>alongside the original, <new?<boxed?the folder being|and> named {new:q}|<boxed?giving the folder|giving it> {agreed}>."
      - "I would like {label}{at} [preserved|safeguarded]. Create <boxed?a directory|a copy> next to it <new?called {new:q}|under {agreed}><boxed?, and put a copy inside>."
    hurried:
      - "copy {label}{at} <boxed?into a new subfolder|to a new file> right there, <new?call it {new:q}|use {agreed}>, [just in case|before someone breaks it]."
      - "{mate} [wants|needs] a copy of {label}{at}, <boxed?put it in a new folder|keep it> next to the original <new?named {new:q}|under {agreed}>."
      - "[quick|one] backup of {label}{at} pls, <boxed?in a new subfolder there|same folder,> <new?called {new:q}|with {agreed}>."
    then:
      - "[Then|Next,|After that,] copy {label}{at} <boxed?into a new folder|to a new file> beside it, <new?named {new:q}|under {agreed}>."
      - "I['d also like| also need| could also use] a [copy|duplicate] of {label}{at}, <boxed?in a new subfolder there|in the same place,> <new?called {new:q}|with {agreed}>."
    reply:
      - "<boxed?I created the {new} folder and copied {file} into it|I copied {file} to {new}>."
      - "A copy of {file} is now <boxed?in the new folder|saved as> {new}."
    gaps:
      new:
        names: [name, call, filename, title]
        question: ["What should the <boxed?folder|copy> be called?", "What name should I give the <boxed?new folder|copy>?"]
        answer: ["{new:q}", "[Call|Name] it {new:q}.", "[It's|That would be|Let's use] {new:q}."]
