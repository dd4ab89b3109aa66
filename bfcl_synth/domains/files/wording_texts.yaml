# Drafts and lists. Two files are always named in the order in which they are compared, as the result shows it.
lines:
  compare_drafts:
    terse:
      - "[Diff|Compare] {a} against {b}{at}. Old and new {detail}?"
      - "Line-by-line comparison, {a} to {b}{at}. What [changed|moved], from what to what?"
      - "What [changed|differs] from {a} to {b}{at}? Run a diff; before and after figures."
    chatty:
      - "{mate} [tweaked|fiddled with] the {kind} and didn't say how. [Could|Can] you run a comparison of {a} with {b}{at} and give me the figure in each?"
      - "I've [stared at|reread] {a} and {b}{at} until they [blur together|look identical]. Would you diff them and tell me what the {detail} was and what it became?"
      - "We [somehow|now] have two versions of the {kind}. Compare {a} to {b}{at} line by line[, please,| for me] and [show|give] me the [before and after|old and new numbers]."
    formal:
      - "Please compare {a} with {b}{at} line by line, and [state|report] the {detail} given in each."
      - "The {kind} has been [amended|revised]. I would like only the differences between {a} and {b}{at}, with the old and new figures."
      - "[Kindly|Please] run a comparison of {a} against {b}{at}. What was the {detail} [before|originally], and what is it now?"
    hurried:
      - "{kind} goes out [today|soon], diff {a} and {b}{at}, what number changed from what to what?"
      - "no time to [read both|reread], compare {a} to {b}{at} and give me the old and new {detail}."
      - "[someone|{mate}] edited the {kind}, need just the differing lines, {a} vs {b}{at}."
    then:
      - "[Separately,|For the {kind},] diff {a} against {b}{at} and [tell|give] me the {detail} in each."
      - "The {kind} has changed too, so [run|do] a comparison of {a} with {b}{at} and give me the old and new figures."
    reply:
      - "Only the {detail} differs: {before} in {a}, {after} in {b}."
      - "The {detail} went from {before} in {a} to {after} in {b}; the other lines match."

  settle_draft:
    terse:
      - "Keep the {kind} with the {rank} {detail}{at}. Rename it to <new?{new:q}|{agreed}><drop?, delete the other>."
      - "{rank:cap} {detail} is [right|correct]. Rename that version{at} to <new?{new:q}|{agreed}>.<drop? Remove the other one.>"
      - "Rename whichever {kind}{at} has the {rank} {detail} to <new?{new:q}|{agreed}><drop?; the other gets deleted>."
    chatty:
      - "I've [checked with|talked to] {mate}, and we're going with the {rank} {detail}. [Could|Would] you rename that version of the {kind}{at} to <new?{new:q}|{agreed}><drop? and delete the other>?"
      - "The {rank} {detail} [feels|seems] more realistic to me. Let's rename the {kind} that has it{at} to <new?{new:q}|{agreed}><drop?, then delete the other one so nobody sends it>."
      - "[Decision made|That settles it]! The {kind}{at} with the {rank} {detail} is the keeper, so change its name to <new?{new:q}|{agreed}>.<drop? You can delete the other version.>"
    formal:
      - "The {rank} {detail} has been [approved|confirmed]. Please rename the corresponding {kind}{at} to <new?{new:q}|{agreed}><drop? and delete the other version>."
      - "Of the two {kind} files{at}, the one [stating|giving] the {rank} {detail} is correct. Rename it to <new?{new:q}|{agreed}><drop?; the other is to be removed>."
      - "We [shall|will] proceed with the {rank} {detail}. [Kindly|Please] change the name of that {kind}{at} to <new?{new:q}|{agreed}><drop?, and delete the rejected draft>."
    hurried:
      - "[going with|we want] the {rank} {detail}, rename that {kind}{at} to <new?{new:q}|{agreed}><drop? and delete the other one>."
      - "{mate} says {rank} {detail} wins so that version{at} gets renamed to <new?{new:q}|{agreed}><drop?, trash the other>."
      - "rename the {kind} with the {rank} {detail}{at} to <new?{new:q}|{agreed}><drop?, other one can be deleted>, [thanks|quick as you can]."
    reply:
      - "{keep} has the {rank} {detail}, so it is now {new}.<drop? I deleted {other}.>"
      - "I renamed {keep} to {new}<drop? and removed {other}>."
    gaps: &file_name
      new:
        names: [name, call, filename, title]
        question: ["What should the file be called?", "What name would you like for the file?"]
        answer: ["{new:q}", "[Sorry, it's|Call it|Please use] {new:q}.", "{new:q} is the [name|one]."]

  drop_duplicate:
    terse:
      - "Diff {a} and {b}{at}. Identical: delete the [second|latter]. Otherwise rename it {new:q}."
      - "[Compare|Check] {a} against {b}{at}, line by line. No differences, remove {b}; any, rename it to {new:q}."
      - "Possible duplicate{at}. Diff {a} with {b}; delete the latter if they match, else rename it {new:q}."
    chatty:
      - "I [suspect|think] our sync tool doubled a file. [Could|Can] you diff {a} and {b}{at}? If they're the same, delete the second; if not, rename it to {new:q}."
      - "I can't [recall|remember] whether anyone edited the spare. Compare {a} with {b}{at} line by line, and [get rid of|delete] the spare, {b}, if nothing differs. Otherwise rename it {new:q}."
      - "Two files look [suspiciously|awfully] alike: {a} and {b}{at}. Run a comparison, then delete the latter if it's an exact match or rename it to {new:q} if it isn't."
    formal:
      - "Please compare {a} with {b}{at} line by line. If they are identical, delete the latter; if not, rename it {new:q}."
      - "[Please|Kindly] run a diff to see whether {a} and {b}{at} [agree|match]. If they do, remove {b}; [otherwise|if not], rename it {new:q}."
      - "We [do not|should not] retain duplicates. Run a comparison of {a} against {b}{at}, then delete the second file if it matches, or rename it to {new:q} if it differs."
    hurried:
      - "diff {a} and {b}{at}, if they're the same [delete|trash] the second one, if not rename it {new:q}."
      - "[why are there two|looks like a dupe], compare {a} to {b}{at}, no differences means delete {b} otherwise rename it to {new:q}."
      - "run a diff on {a} vs {b}{at} and [remove|delete] the [latter|second] if [it matches|identical], [else|otherwise] it gets renamed {new:q}."
    reply:
      - "<differs?They differ in the notice period, so I renamed {b} to {new}|They match, so I deleted {b}>."
      - "<differs?One line is different, so {b} is now {new}|The comparison found no differences, and {b} is gone>."

  check_length:
    terse:
      - "{unit:cap} count of {file}{at}? If {limit} or fewer, copy it to {new:q}."
      - "Cap is {limit} {unit}s. [Count|Measure] {file}{at}, tell me, and copy it to {new:q} only if it fits."
      - "[Give me|Report] the {unit} count for {file}{at}. If it's [within|no more than] {limit}, [duplicate it as|copy it to] {new:q}."
    chatty:
      - "The {event} program [only allows|gives us] {limit} {unit}s. How many does {file}{at} have? If we're within that, [make|save] a copy called {new:q}."
      - "I [always|tend to] ramble, so [could|would] you get me a {unit} count on {file}{at}? As long as it's no more than {limit}, copy it to {new:q}."
      - "{mate} will [bounce|send back] anything over {limit} {unit}s. Tell me the count for {file}{at}, and if it [squeaks in|passes], duplicate it as {new:q}."
    formal:
      - "Submissions may not exceed {limit} {unit}s. Please [report|state] the count for {file}{at} and, if it complies, copy it to {new:q}."
      - "How many {unit}s does {file}{at} contain? Provided there are at most {limit}, [kindly|please] create a copy named {new:q}."
      - "I [require|need] the {unit} count of {file}{at}. Should it be {limit} or below, duplicate the file as {new:q}."
    hurried:
      - "form [maxes out|cuts off] at {limit} {unit}s, how many in {file}{at}? if it fits copy it to {new:q}."
      - "{unit} count on {file}{at} [pls|quick], and if it's not over {limit} make a copy called {new:q}."
      - "deadline's [tonight|at noon], tell me how many {unit}s {file}{at} has, {limit} or less means copy it to {new:q}."
    reply:
      - "{file} has {count} {unit}s, <fits?within the limit, so I copied it to {new}|over the limit of {limit}, so I didn't copy it>."
      - "It comes to {count} {unit}s. <fits?That fits, and the copy is saved as {new}|That is more than {limit}, so I didn't make the copy>."

  count_text:
    terse:
      - "How many {units:list} in {file}{at}?"
      - "Count the {units:list} [in|of] {file}{at}."
      - "{file}{at}: number of {units:list}[, please|]."
    chatty:
      - "I'm [trying to work out|wondering] whether {file}{at} will fit on one [page|sheet]. How many {units:list} does it [have|run to]?"
      - "{mate} [thinks|says] {file}{at} has gotten too long. [Could|Would] you count its {units:list} so we can settle it?"
      - "No need to read it [out|to me], but I'd [love|like] to know the number of {units:list} in {file}{at}."
    formal:
      - "Please [report|determine] the number of {units:list} in {file}{at}."
      - "For the document [register|index], I [need|require] a count of the {units:list} that {file}{at} contains."
      - "What is the length of {file}{at}, [measured|expressed] in {units:list}?"
    hurried:
      - "[quick one|real quick], how many {units:list} in {file}{at}?"
      - "about to [print|send] {file}{at}, count the {units:list} for me."
      - "need the [exact|actual] number of {units:list} for {file}{at}, {mate} asked."
    then:
      - "[Separately,|One more thing:] count the {units:list} in {file}{at}."
      - "[Unrelated, but|By the way,] how many {units:list} [are there in|make up] {file}{at}?"
    reply: ["{file} has {found:list}.", "The count for {file} is {found:list}."]

  sort_roster:
    terse:
      - "Sort {file}{at}. [Show|List] the names; don't save."
      - "{file}{at}, sorted A to Z, [on screen|display only]."
      - "[Print|Show] {file}{at} with its lines sorted."
    chatty:
      - "People [signed up|were added] in any old order. [Could|Can] you sort {file}{at} and read me the names? No need to change the file."
      - "I'm [writing out|making] name tags for the {event}, and it'd [help|be easier] to see {file}{at} sorted alphabetically, just here in the chat."
      - "I can never [find|spot] anyone in {file}{at}. Would you run a sort on it and show me [everyone|the names] in order?"
    formal:
      - "Please sort the lines of {file}{at} and [present|display] the names, leaving the file unaltered."
      - "For the {event} register, I would like to [view|see] {file}{at} sorted alphabetically."
      - "[Kindly|Please] run an alphabetical sort on {file}{at} and [list|report] the result here."
    hurried:
      - "sort {file}{at} and show me the names, [doing|printing] badges in a minute."
      - "need to see {file}{at} sorted a to z, don't [save anything|touch the file]."
      - "who's in {file}{at}? run it through a sort [first|for me], {mate} wants it alphabetical."
    then:
      - "[Separately,|For the {event},] show me the names in {file}{at}, sorted."
      - "[On another note|For the name tags], sort {file}{at} and [read|give] me the names, without saving."
    reply: ["In order, the names are {names:list}.", "Sorted, {file} gives:{names:lines}"]

  save_order:
    terse:
      - "{end:cap} {count} sorted names into a [new|new|fresh|separate|new text] file{at}, <new?{new:q}|under {agreed}>. Full names, same order, one line, comma and space between."
      - "Create <new?{new:q}|a file with {agreed}>{at}: just the {end} {count} full names from the sort, in order, joined by a comma and a space."
      - "[Save|Write] the sort's {end} {count} names, in full and in order, separated by a comma and a space, to a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    chatty:
      - "The {end} {count} people on the sorted list [get|can take] the early shift. Put just their full names, in that order with a comma and a space between, in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "Going by the alphabet [seems|feels] fairest. [Could|Would] you make <new?{new:q}|a file with {agreed}>{at} holding only the {end} {count} full names as sorted, separated by a comma plus a space?"
      - "{mate} needs {count} [greeters|volunteers], so let's take the {end} {count} from the sort. Save their full names in order, comma and space between, as a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    formal:
      - "Please write the {end} {count} full names of the sorted list, in order and separated by a comma and a space, to a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "Create <new?{new:q}|a file under {agreed}>{at}. It should contain [solely|only] the {end} {count} names as sorted, in full, on one line, with a comma and a space between them."
      - "The {end} {count} people alphabetically form one [group|team]. Record their full names in sorted order, separated by a comma and a space, in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    hurried:
      - "[grab|take] the {end} {count} sorted names and put them in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>, full names, same order, comma and a space between."
      - "new file{at}, <new?{new:q}|use {agreed}>, only the {end} {count} full names from the sort in order, separated by comma and space."
      - "{mate} wants the {end} {count} off that sorted list, full names in order with a comma and a space between, save as <new?a new {new:q}|a [new|new|fresh|separate|new text] file with {agreed}>{at}."
    reply: ["{new} now lists {names:list}.", "I saved {names:list} to {new}."]
    gaps: *file_name

  read_todo:
    terse:
      - "[Open|Read] {file}{at}. Who has to {chore}?"
      - "Read all of {file}{at}, and [name|tell me] who's down to {chore}."
      - "Whose job is it to {chore}? Read the whole of {file}{at}."
    chatty:
      - "I've [lost track of|forgotten] who's doing what. [Could|Can] you open {file}{at} and tell me who's [supposed|meant] to {chore}?"
      - "Somebody [volunteered|offered] to {chore}, and I [owe them a thank-you|want to say thanks|should check in with them]. [Have a read through|Open up|Take a look at] {file}{at}; who was it?"
      - "Let's [go through|look over] the whole list in {file}{at}. I'm [especially|mostly] wondering who's going to {chore}."
    formal:
      - "Please [read|open] {file}{at} and [confirm|tell me] who is [due|expected] to {chore}."
      - "I wish to review our [outstanding|open] tasks. Read {file}{at}, and [confirm|state] who has been asked to {chore}."
      - "[Whom did we ask|Who was assigned|Who has agreed] to {chore}? [Kindly|Please] read through {file}{at}."
    hurried:
      - "open {file}{at}, who's [supposed|meant] to {chore}?"
      - "[go through|read] the whole of {file}{at}, need to know who to [nag|chase] to {chore}."
      - "someone has to {chore} [today|by tonight], read {file}{at} and tell me who."
    then:
      - "[Separately,|On another note,] open {file}{at} and [tell me|see] who has to {chore}."
      - "[Unrelated, but|By the way,] who is [down|due] to {chore}? Read through {file}{at} for that."
    reply: ["{who} is down to {chore}.", "According to {file}, it's {who}'s job to {chore}."]

  do_todo:
    terse:
      - "Do the {tag} item <fresh?on that list|in {file}{at}>. I'll [update|edit] the list [myself|later]."
      - "{tag} line of {file}{at}: [carry it out|do it]. I'll [cross|check] it off."
      - "[Handle|Complete] the job [marked|tagged] {tag} <fresh?there|in {file}{at}>. I'll [tick|check] it off."
    chatty:
      - "There's an item marked {tag} <fresh?on that list|in {file}{at}> that I've been [dodging|putting off] for weeks. [Could|Would] you [do|follow] what it says? I'll [cross|check|tick] it off [myself|afterward]."
      - "The {tag} job in {file}{at} [sounds|looks] like one for you! [Please go|Go] ahead with it, and I'll [update|tidy] the list [later|afterward]."
      - "I wrote that {tag} line in {file}{at} and never got [around|back] to it. Would you [take care of|see to] it for me? I'll [mark it done|cross it off] [myself|later]."
    formal:
      - "Please [carry out|perform] the item labeled {tag} in {file}{at}. I will [mark it as done|amend the list] [myself|afterward]."
      - "The {tag} entry <fresh?on that list|in {file}{at}> is still [outstanding|open]. [Kindly|Please] [complete|see to] it, and I [will|shall] [update|revise] the list [myself|afterward]."
      - "One task in {file}{at}, marked {tag}, concerns our files. I would like it [done|completed] now; [leave the list to me|I will check it off later]."
    hurried:
      - "[just|go] do the {tag} thing <fresh?on that list|from {file}{at}>, i'll [cross|check] it off [after|myself]."
      - "{tag} item in {file}{at} is mine and i've no time, [do it for me|knock it out], i'll [update|fix] the list."
      - "can you [handle|finish] what the {tag} line of {file}{at} says, i'll tick it off [later|myself]."
    then:
      - "[Then|After that,] do what the {tag} item in {file}{at} says, and I'll [cross|check] it off [myself|later]."
      - "I [also|once] put a {tag} job in {file}{at}; please [carry it out|do it|complete it], and [I'll update the list|leave the list to me]."
    reply:
      - "<box?I made {made} and moved {files:list} into it|<rename?I renamed {first} to {made} and deleted {rest:list}|I deleted {files:list}>>."
      - "The {tag} item is done: <box?{files:list} are in the new {made} folder|<rename?{first} is now {made}, and {rest:list} are deleted|{files:list} are deleted>>."
