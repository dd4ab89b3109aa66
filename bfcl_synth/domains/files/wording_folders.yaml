lines:
  list_inbox:
    terse:
      - "Go in and list [everything|what's]{at}. Which are {suffix} files?"
      - "List what's{at}. [Any|Which are the] {kind} files?"
      - "[Go|Look] in and list the [contents|files]{at}; [name|pick out] anything ending in {suffix}."
    chatty:
      - "Things [pile up|collect]{at} faster than I can file them. [Could|Can] you go in, list it all and tell me which ones are {kind} files?"
      - "{mate} says there's something waiting for me{at}. Would you [step|pop] in there, get a listing and name whatever ends in {suffix}?"
      - "I [dread|hate] to think what's{at} by now. Head in and list it for me; I'm [mainly|really] after the names of any {kind} files."
    formal:
      - "I [would like|need] to know what is{at}. Please [open|enter] that folder, list it and [identify|name] the {suffix} files."
      - "Several documents have [arrived|been delivered]{at}. Please [open|enter] that folder, list [its contents|them] and tell me which are {kind} files."
      - "Which {kind} files are [held|stored]{at}? [Kindly|Please] change to that folder and list its contents."
    hurried:
      - "what's{at}? go in and list it, [need|just want] the names of the {suffix} ones."
      - "{mate} [dropped|dumped] stuff{at}, hop in and list it, which are {kind} files?"
      - "[get|jump] in and list everything{at}, tell me what ends in {suffix}."
    reply:
      - "<crowded?There are {count} files in there|The folder holds {names:list}>. Of those, {found:list} <several?end|ends> in {suffix}."
      - "The {kind} <several?files are|file is> {found:list}. <crowded?The folder has {count} files in all|Here is the full listing:{names:lines}><crowded?.>"

  purge_inbox:
    terse:
      - "List what's{at}, then delete every {suffix} file there."
      - "Junk{at}. List it and remove [anything|whatever is] ending in {suffix}."
      - "List the files{at} and [delete|clear out] the {suffix} ones."
    chatty:
      - "My laptop [leaves|scatters] useless {suffix} files{at}. [Could|Would] you list [what's in there|that folder] and [delete|remove] [all of those|every one of them]?"
      - "Time for a little [spring cleaning|decluttering]{at}! List the folder, and [get rid of|delete] anything that ends in {suffix}; none of it matters."
      - "{mate} keeps opening the {suffix} files{at} by mistake. They're all [junk|leftovers], so [please|just] list [the contents|the folder] and [remove|delete] [every one|them all]."
    formal:
      - "Please list the items{at} and delete each one with the {suffix} extension. None of those is [needed|of any value]."
      - "The {suffix} files{at} are [obsolete|remnants of failed transfers]. [Please|Kindly] list that [folder|directory] and [remove|delete] [them all|each of them]."
      - "We [have no use for|no longer need] the {suffix} files{at}. [Would|Could] you list the [directory|folder] and [delete|remove] them all?"
    hurried:
      - "list what's{at} and [delete|trash] all the {suffix} files, they're junk."
      - "too much [clutter|garbage]{at}, list it and remove anything ending in {suffix}, no need to ask."
      - "{suffix} leftovers{at} [need to|can all] go, list the folder and delete them."
    then:
      - "[While we're in the files,|Separately,|One bit of cleanup too:] list what's{at} and delete every {suffix} file there."
      - "[Separately|On another note], the {suffix} files{at} are [junk|useless|leftovers], so [please |]list that [folder|directory] and [remove|delete] them."
    reply: ["I deleted {junk:list}, which leaves <crowded?{count} other files|{kept:list}>.", "{junk:list} are gone. The folder still has <crowded?its {count} other files|{kept:list}>."]

  file_by_type:
    terse:
      - "New subfolder{at}, <new?named {new:q}|under {agreed}>. {verb:cap} the {suffix} files into it."
      - "{verb:cap} [all|the] {kind} files{at} to a new folder there, <new?{new:q}|with {agreed}>."
      - "[Create|Make] <new?a {new:q} folder|a folder with {agreed}>{at}; {verb} [every|each] {suffix} file into it."
    chatty:
      - "The {kind} files{at} [deserve|could use] a home of their own. [Could|Would] you make a folder there <new?called {new:q}|under {agreed}> and {verb} them into it?"
      - "{mate} only wants the {suffix} files, so let's {verb} them all into a new subfolder{at}, <new?named {new:q}|with {agreed}>."
      - "I'd [find things faster|be happier] with [a bit of|a little|some] [order|structure]{at}. [Set up|Make|Add] a folder there <new?called {new:q}|under {agreed}> and {verb} each {kind} file over."
    formal:
      - "Please create a subfolder{at} <new?named {new:q}|with {agreed}>, and {verb} each of the {suffix} files into it."
      - "The {kind} files{at} should be [kept|grouped] together. [Kindly|Please] {verb} them [to|into] a [new|separate] [folder|subfolder] there, <new?called {new:q}|under {agreed}>."
      - "I would like you to {verb} every {suffix} file{at} into a new [subdirectory|subfolder] <new?[named|called] {new:q}|with {agreed}>."
    hurried:
      - "make a folder{at} <new?called {new:q}|with {agreed}> and {verb} all the {suffix} files in."
      - "{verb} the {kind} files{at} into a new subfolder, <new?name it {new:q}|use {agreed}>, {mate} [needs them|is waiting]."
      - "need the {suffix} ones [together|in one place], new folder{at} <new?named {new:q}|under {agreed}>, {verb} them there."
    then:
      - "[Then|Next,] {verb} all the {suffix} files{at} into a new subfolder <new?called {new:q}|under {agreed}>."
      - "[Afterward|Once that's done], make a folder{at} <new?named {new:q}|with {agreed}> and {verb} the {kind} files into it."
    reply: ["I created {new} and {done} {found:list} into it.", "{found:list} have been {done} to the new {new} folder."]
    gaps:
      new:
        names: [name, call, title]
        question: ["What should the new folder be called?", "What name should I give the folder?"]
        answer: ["{new:q}", "[Call|Name] the folder {new:q}.", "[It's|Sorry, it's|Make it] {new:q}."]

  read_hidden:
    terse:
      - "List everything{at}, hidden files included. [Open|Read] the hidden one. What's our {label}?"
      - "Our {label} is in a dotfile{at}. List [everything|the folder], [open|read] that file, [give me the number|tell me what it is]."
      - "Full listing{at}, with hidden items. Open the dotfile and [give|get] me the {label}."
    chatty:
      - "I [tucked|stashed] our {label} in a hidden file{at} and forgot its name. [Could|Can] you list [everything|the folder], [hidden files too|dotfiles included], and read [it|that one] to me?"
      - "{mate} left me a note{at}, but it's one of those [invisible|hidden] dotfiles. [Would|Could|Can] you list [everything|the whole folder|all the files], [open|read] [it|the note] and [tell|give] me the {label}?"
      - "[Funny thing|This is embarrassing], I can't see my own memo{at}. List the [contents|folder] [including|along with any] hidden files, [then|and] [read|open] it; what's [our|the] {label}?"
    formal:
      - "Please list all items{at}, including [hidden ones|dotfiles]. [Then|After that,] [read|open] the hidden [file|note] and [tell|give] me our {label}."
      - "The {label} was [recorded|noted] in a hidden file{at}. [Kindly|Please] list [everything there|the full contents], [open|read] that file and [give|tell] me the number."
      - "What is our {label}? It is [held|kept] in a hidden file{at}, so please list [all the files|everything] there and [open|read] that one."
    hurried:
      - "need our {label}, it's in [some|a] hidden [file|note]{at}, list [everything|the lot] and [open|read] it."
      - "list all files{at} [incl|including] hidden, [read|open] the [dotfile|hidden one], what's [the|our] {label}?"
      - "they're asking for the {label} [right now|at the desk], list the hidden stuff{at} and read me that note."
    reply: ["The hidden file is {file}, and it gives your {label} as {number}.", "Your {label} is {number}, according to the hidden file {file}."]

  hunt_down:
    terse:
      - "Search from here for file names containing {keyword:q}. Open the current one. What's the {label}?"
      - "Need our {label}. Find {keyword:q} by name, [this folder|from here] down, and [read|open] the one that [isn't expired|is still valid]."
      - "Mislaid file, {keyword:q} in the name. Search from [here|this folder], [open|read] the [unexpired|valid] one, [give me|report] the {label}."
    chatty:
      - "I [put|filed] our {keyword} somewhere [safe|clever] and now it's lost. [Could|Can] you search from [this folder|here] for [file |]names [with|containing] {keyword:q}, [open|read] the [current|valid] one and [tell|give] me the {label}?"
      - "The {event} people want our {label}. Run a name search for {keyword:q} from this folder, and read the file that hasn't expired, [would you|please]?"
      - "There's a file with {keyword:q} in its name [buried|hiding] below this folder, [plus|along with] an [expired|out-of-date] one. Search for [them|both] and [read|get] me the {label} from the good one."
    formal:
      - "[Please|Kindly] search [this|the current] directory and [its subfolders|all below it] for names containing {keyword:q}. Read the current document and [state|report] the {label}."
      - "I have been asked [for|to supply] our {label}. [Locate|Find] the files named with {keyword:q} by searching from here, and open the one still in force."
      - "What {label} appears on our current {keyword} document? I [do not know where it is|have mislaid it|cannot find it], so [kindly|please] search by name for {keyword:q} from this directory and read it."
    hurried:
      - "can't find our {keyword} file, search names for {keyword:q} from here, open the current one and [give|get] me the {label}."
      - "form wants our {label}, do a name search on {keyword:q} from this folder and read the one that's not expired."
      - "[where'd the {keyword} doc go|no idea where the {keyword} doc went], search {keyword:q} by name from [this folder|right here], [open|read] the [unexpired|current] one, need the {label}."
    reply: ["It's at {path}, and the {label} is {number}.", "The {label} is {number}. I found it in {path}."]

  drop_lapsed:
    terse:
      - "Delete the expired <fresh?one|{keyword} file>{at}."
      - "The lapsed {keyword} file{at} [can go|is dead weight]. [Remove|Delete] it."
      - "[Keep|Leave] the current {keyword} file{at}; [remove|trash] the [expired|lapsed] one."
    chatty:
      - "I [nearly|almost] sent {mate} the expired {keyword} file last time! [Could|Would] you delete that one{at}, so it [can't|doesn't] happen again?"
      - "There's no [point|sense] hanging on to the out-of-date {keyword} file your search [turned up|found]{at}, so [go ahead and|please] delete it."
      - "[Thank goodness|What a relief], our {keyword} is still valid. Let's [get rid of|delete] the expired {keyword} file{at}."
    formal:
      - "The expired {keyword} document{at} need not be [retained|kept]. [Please|Kindly] delete it."
      - "To [prevent|avoid] confusion, [remove|delete] the expired {keyword} file that you [found|came across]{at}."
      - "Only the current {keyword} record should [remain|stay]{at}. Please [delete|remove] the expired one."
    hurried:
      - "[delete|trash] the expired <fresh?one|{keyword} file>{at} before someone [uses|sends] it."
      - "don't need the [old|expired] {keyword} file{at}, [remove|delete] it [pls|now]."
      - "that search also [found|showed] an expired {keyword} file{at}, [get rid of|delete] it."
    reply: ["I deleted {file}.", "{file} is gone, and the current one is untouched."]

  remove_empty:
    terse:
      - "Remove the empty <several?folders|folder> {folders:list}{at}."
      - "{folders:list}{at}: empty <several?directories|directory>. [Remove|Drop] <several?both|it>."
      - "Nothing in {folders:list}{at}. Remove <several?those directories|that directory>."
    chatty:
      - "I made {folders:list}{at} [ages ago|by accident] and never put a thing inside. [Could|Would] you remove <several?those empty folders|that empty folder>?"
      - "It's a small thing, but the empty {folders:list} <several?directories|directory>{at} <several?keep|keeps> [confusing|distracting] {mate}. Please remove <several?them|it>."
      - "Let's [clear out|remove] the empty <several?folders|folder> called {folders:list}{at}; I keep clicking on <several?them|it> by mistake."
    formal:
      - "Please remove the empty <several?directories|directory> {folders:list}{at}, which <several?serve|serves> no [further |]purpose."
      - "The <several?folders|folder> {folders:list}{at} <several?are|is> empty and should be [removed|taken out] before the [review|handover]."
      - "We have no [use|need] for {folders:list}{at}. [Kindly|Please] remove <several?these empty directories|this empty directory>."
    hurried:
      - "remove the empty {folders:list} <several?folders|folder>{at}, never used <several?them|it>."
      - "{folders:list}{at}, <several?both empty dirs|empty dir>, [get rid of|remove] <several?them|it> [pls|for me]."
      - "[ditch|drop] the empty <several?directories|directory> {folders:list}{at} before {mate} [sees|looks]."
    then:
      - "[One bit of cleanup too:|While you're in there,|Separately,] remove the empty <several?folders|folder> {folders:list}{at}."
      - "The empty {folders:list} <several?directories|directory>{at} [can go|can be removed], by the way."
    reply: ["I removed {folders:list}.", "The empty {folders:list} <several?folders are|folder is> gone."]

  measure_folder:
    terse:
      - "Disk usage{at}, <readable?human-readable|in bytes>."
      - "Total size of everything{at}? <readable?Readable units|Raw bytes>."
      - "[Report|Check] space used{at}, <readable?in KB or MB|exact bytes>."
    chatty:
      - "I'm [hoping|planning] to email {mate} everything{at}. How much space does it take, <readable?in friendly units like KB|in plain bytes>?"
      - "I'm [jotting down|making a note of] folder sizes for our backup list. [Could|Can] you check the disk usage{at} and give it <readable?in human-readable form|as an exact byte count>?"
      - "Just out of curiosity, what do all the files{at} [add up to|weigh in at] on disk? <readable?Human-readable units, please|I'd like it in bytes>."
    formal:
      - "Please [report|state] the total disk usage{at}, <readable?in human-readable units|expressed in bytes>."
      - "Our [archive|backup] provider asks for the size of the material{at}. [Kindly|Please] measure it <readable?in a human-readable format|to the byte>."
      - "How much storage is [occupied|consumed] by everything{at}? I would like <readable?a human-readable figure|the figure in bytes>."
    hurried:
      - "how big is everything{at}, <readable?human readable|in bytes>, upload form [wants to know|is asking]."
      - "[doing|filling in] the backup list, disk usage{at} <readable?in kb or mb|in exact bytes> pls."
      - "need total space used{at} for {mate}, <readable?readable units|raw byte count>."
    then:
      - "[After that|When that's done], [tell me|check] the disk usage{at}, <readable?in human-readable units|in bytes>."
      - "[And|Once that's done,] how much space is used{at}, <readable?in readable units|in bytes>?"
    reply: ["Everything there takes up {size}.", "The folder's disk usage is {size}."]

  show_path:
    terse:
      - "[Print|Show] the working directory. Full path."
      - "Check which [folder|directory] we're in. [Absolute|Full] path."
      - "Need to cite where {label} lives. Print the working directory."
    chatty:
      - "{mate} will want to know where {label} lives. [Could|Can] you print the full path of the working directory for me?"
      - "I've [lost my bearings|gotten turned around] in all these folders. [Can|Could] you check the [complete|full] path of the one we're in?"
      - "I'd like to bookmark [this spot|where we are], so would you check the working directory and [give|read] me the whole path?"
    formal:
      - "Please [confirm|report] the absolute path of the working directory, so that I may cite the location of {label}."
      - "For the [index|file register], I [require|need] the full path of this directory. [Would|Could] you look it up?"
      - "[Kindly|Please] check the working directory and [give|tell] me its full path."
    hurried:
      - "where are we [exactly|again], print the full working directory path."
      - "{mate} can't find {label}, [check|print] the working directory and give me the whole path."
      - "need the absolute path of this folder [to paste|for an email], can you [print|check] it."
    reply: ["The working directory is {path}.", "We're in {path}."]
