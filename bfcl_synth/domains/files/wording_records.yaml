# Bills and logs.
lines:
  search_ledger:
    terse:
      - "Search {file}{at} for {vendor:q}. [Amounts, please|Give me each amount]."
      - "Lines [matching|containing] {vendor:q} in {file}{at}: what [are the amounts|was each charge]?"
      - "Filter {file}{at} on {vendor:q} and [list|report] the charges."
    chatty:
      - "I have a [feeling|hunch] we're [overspending|spending a lot] with one supplier. [Could|Can] you search {file}{at} for {vendor:q} and tell me each amount?"
      - "{mate} [swears|insists] we were billed twice. Would you [pull|fish] just the lines with {vendor:q} out of {file}{at}, so I can see the amounts?"
      - "I don't [want|need] the whole of {file}{at}, only the rows that [mention|contain] {vendor:q}. What did each one [cost us|come to]?"
    formal:
      - "Please [extract|retrieve] the lines of {file}{at} that contain {vendor:q}, and [state|report] the amount of each."
      - "I am [reconciling|checking|reviewing] a [supplier's|vendor's] [statement|account]. [Search|Please search] {file}{at} for {vendor:q} and [itemize|list] the sums charged."
      - "Which amounts [appear|are recorded] against {vendor:q}? [Please|Kindly] search {file}{at} for that name."
    hurried:
      - "supplier's [on the phone|waiting], search {file}{at} for {vendor:q} and [give|read] me the amounts."
      - "need [just|only] the {vendor:q} lines from {file}{at}, how much was each?"
      - "[grep|filter] {file}{at} for {vendor:q}, [what were the charges|amounts are all i need]."
    then:
      - "[Separately|On the spending side], search {file}{at} for {vendor:q} and [tell|give] me each amount."
      - "I also [need|want] to check a supplier: the amounts on the lines [matching|containing] {vendor:q} in {file}{at}."
    reply: ["{vendor} charged {charges:list}.", "The {vendor} charges in {file} are {charges:list}."]

  open_invoice:
    terse:
      - "Open the invoice file for the {rank} <fresh?of those|{vendor} charge>{at}. Purchase order number?"
      - "{rank:cap} {vendor} charge: [read|open] its file{at}, [give me|report] the PO number."
      - "[Need|Get] the PO number for the {rank} <fresh?one|{vendor} row>. [Open|Read] its invoice{at}."
    chatty:
      - "I don't [remember|recall] the {rank} <fresh?of those|{vendor} charge> at all. [Could|Would] you open the invoice its row points to{at} and tell me the purchase order number?"
      - "I [want|need] to [double-check|chase up] the {rank} {vendor} charge. [Can|Could] you [read|bring up] its invoice{at} and [find|give me] the PO number?"
      - "{mate} is [sure|going] to ask about the {rank} {vendor} bill. Let's [look at|read through] the invoice itself{at}; what purchase order is it under?"
    formal:
      - "Please [read|open] the invoice file{at} [cited|named] for the {rank} {vendor} charge, and [confirm|state] its purchase order number."
      - "The {rank} <fresh?of these entries|{vendor} entry> [requires|needs] verification. Read its invoice{at} and report the purchase order number."
      - "Under which purchase order was the {rank} {vendor} amount [billed|raised]? [Kindly|Please] [open|read] its invoice{at}."
    hurried:
      - "open the invoice for the {rank} <fresh?one|{vendor} charge>{at}, need the po number [now|asap]."
      - "what po is the {rank} {vendor} bill under? [read|pull up] the file from that row{at}."
      - "{rank} {vendor} amount looks [off|odd], open its invoice{at} and [tell me|grab] the po number."
    then:
      - "[Then|Next,] open the invoice file{at} named for the {rank} {vendor} charge and [give|tell] me its purchase order number."
      - "For the {rank} {vendor} amount, [please|go on and] read the invoice it points to{at}; I need the PO number."
    reply: ["The {rank} charge is in {file}, under purchase order {order}.", "{file} gives the purchase order as {order}."]

  gather_invoices:
    terse:
      - "{verb:cap} the invoice files [named|listed] in the {vendor} rows{at} to a new subfolder, <new?{new:q}|under {agreed}>."
      - "New folder beside the ledger{at}, <new?named {new:q}|with {agreed}>. {verb:cap} [each|every] {vendor} invoice [in|there]."
      - "[Bundle|Group] <fresh?those|the {vendor}> invoices{at}: {verb} them into a new subfolder <new?called {new:q}|with {agreed}>."
    chatty:
      - "Our [accountant|bookkeeper] wants the {vendor} bills [together|in one place]. [Could|Would] you {verb} the files those rows [name|mention]{at} into a new subfolder <new?called {new:q}|under {agreed}>?"
      - "I'm going to [query|go over] these with {vendor}, so let's [make|start] a folder next to the ledger{at} <new?named {new:q}|with {agreed}> and {verb} all their invoices [in|into it]."
      - "That's [more|a bigger bill] than I [thought|expected]! Please {verb} [each|every] {vendor} invoice from your search{at} to a [fresh|new] subfolder, <new?called {new:q}|under {agreed}>, for {mate}."
    formal:
      - "[Please|Kindly] create a subfolder alongside the ledger{at}, <new?named {new:q}|with {agreed}>, and {verb} into it every invoice [cited|named] in the {vendor} entries."
      - "The {vendor} account is to be [reconciled|audited]. {verb:cap} [its|their] invoice files{at} to a new subdirectory <new?called {new:q}|under {agreed}>."
      - "Each {vendor} entry [refers to|names] an invoice file{at}. I would like you to {verb} [them all|all of these] into a new folder there, <new?named {new:q}|with {agreed}>."
    hurried:
      - "{verb} all the {vendor} invoices from [those rows|that search]{at} into a new subfolder, <new?call it {new:q}|use {agreed}>."
      - "[accountant|{mate}] needs the {vendor} bills, new folder by the ledger{at} <new?named {new:q}|with {agreed}>, {verb} [them|the files] in."
      - "make a subfolder{at} <new?called {new:q}|under {agreed}> and {verb} [every|each] file those {vendor} lines [mention|point to] into it."
    then:
      - "[Then|After that,] {verb} the invoice files [named|listed] on the {vendor} lines{at} into a new subfolder <new?called {new:q}|under {agreed}>."
      - "[Next|Afterward], make a folder beside the ledger{at}, <new?named {new:q}|with {agreed}>, and {verb} [each|every] {vendor} invoice there."
    reply: ["I {done} {found:list} into the new {new} folder.", "{new} now holds the {vendor} invoices: {found:list}."]
    gaps:
      new:
        names: [name, call, title]
        question: ["What should I call the folder for the {vendor} invoices?", "What should the new folder be called?"]
        answer: ["{new:q}", "[The folder is|Let's use|Call it] {new:q}.", "{new:q}, [please|thanks]."]

  chase_overdue:
    terse:
      - "Search {file}{at} for {tag:q}, open that row's invoice. I need the {wanted}."
      - "One line of {file}{at} [says|is marked] {tag:q}. Filter for it, read its invoice, [give me|report] the {wanted}."
      - "Need the {wanted} for our overdue bill. Search {file}{at} for {tag:q}; [read|open] the file it cites."
    chatty:
      - "We got a [rather frosty|polite but firm] payment reminder. [Could|Can] you search {file}{at} for {tag:q}, then open that row's invoice and tell me the {wanted}?"
      - "I think one bill [slipped through the cracks|got missed]. Pull the line with {tag:q} out of {file}{at} and read the invoice it [mentions|points to], since I need the {wanted}."
      - "{mate} flagged something as {tag:q} in {file}{at}. Would you search for that [tag|word] and [bring up|read] the [invoice|bill] behind it? [I'm after|I need|All I want is] the {wanted}."
    formal:
      - "One account is in arrears. Please search {file}{at} for {tag:q}, [read|open] the [invoice|bill] [named|listed] [there|in that row], and [tell|give] me the {wanted}."
      - "[Kindly|Please] extract the entry [marked|containing] {tag:q} from {file}{at}. I [require|need] the {wanted} for that bill, so please [open|read] the invoice it [cites|names|refers to]."
      - "Before we [settle|pay] [an overdue|a late] [bill|invoice], I [need|would like] its {wanted}. [Please|Kindly] search {file}{at} for {tag:q} and [read|open] the invoice [listed|named] there."
    hurried:
      - "we [owe someone|missed a payment], search {file}{at} for {tag:q} and open that invoice, need the {wanted}."
      - "[grep|filter] {file}{at} for {tag:q} then [read|open] the [file|invoice] on that [row|line] and [tell|get] me the {wanted}."
      - "{wanted} for the overdue bill [pls|asap], search {tag:q} in {file}{at} and open the invoice it [lists|names]."
    reply:
      - "The overdue bill is from {vendor}, in {bill}. The {wanted} is {answer}."
      - "It's {bill}, from {vendor}, and the {wanted} is {answer}."

  mark_paid:
    terse:
      - "[Just paid|Paid] <fresh?that invoice|{label}{at}>. Rename it {pattern:q}, {blank} being its PO number."
      - "Mark <fresh?that invoice|{label}{at}> as paid: rename it {pattern:q}, with its purchase order number [for|as] {blank}."
      - "[Payment sent|Settled]. New file name for <fresh?that invoice|{label}{at}> is {pattern:q}, where {blank} is the PO number."
    chatty:
      - "[Good news|Phew], {mate} has just paid <fresh?that invoice|{label}{at}>. [Could|Would] you rename it to {pattern:q}, with its purchase order number [instead of|standing in for] {blank}?"
      - "Once a bill's paid we [just|simply] rename the file to {pattern:q}, {blank} being the PO number. I've [sent the money|made the transfer], so do that for <fresh?that invoice|{label}{at}>."
      - "That's [one less worry|off my plate], the payment went through! Let's rename <fresh?that invoice|{label}{at}> to {pattern:q}, [swapping|replacing] {blank} with its PO number."
    formal:
      - "Payment has [now been made|been issued]. Please rename <fresh?that invoice|{label}{at}> to {pattern:q}, substituting its purchase order number for {blank}."
      - "Settled invoices are [filed|named] as {pattern:q}, where {blank} is the purchase order number. [Kindly|Please] rename <fresh?that invoice|{label}{at}> accordingly."
      - "As the bank has [confirmed|cleared] our transfer, <fresh?that invoice|{label}{at}> should be renamed {pattern:q}, with {blank} replaced by its purchase order number."
    hurried:
      - "[just paid|ok i paid] <fresh?that invoice|{label}{at}>, rename it to {pattern:q} with the po number [for|as] {blank}."
      - "money's [gone out|sent] so <fresh?that invoice|{label}{at}> gets renamed {pattern:q}, {blank} is its po number."
      - "ok <fresh?that invoice|{label}{at}> is paid now, rename it {pattern:q} so nobody pays [twice|again] and [swap|replace] {blank} with the po number."
    reply: ["I renamed {file} to {renamed}.", "{file} is now {renamed}."]

  pick_quote:
    terse:
      - "[Read|Open] {a} and {b}{at}. Copy the cheaper quote <new?to {new:q}|to a file with {agreed}>, same folder. [Its total?|How much is it?]"
      - "Two quotes for {item}{at}: {a}, {b}. Open [both|each], give me the lower total, duplicate that file <new?as {new:q}|under {agreed}>."
      - "Open {a}, then {b}{at}. [Lower|Cheaper] total wins; give me the price and copy that file <new?to {new:q}|to a file with {agreed}>."
    chatty:
      - "We've had two quotes for {item}, {a} and {b}{at}. [Could|Would] you read [each one|both|them] [through|in full], [tell|give] me the [lower|cheaper] [total|price], and [copy|duplicate] that [file|quote] <new?to {new:q}|to a file with {agreed}>?"
      - "Money's [tight|short] [this month|right now], so the cheapest offer wins. Open both {a} and {b}{at}, [save|make] a copy of the winner <new?as {new:q}|under {agreed}> and let me know its price."
      - "I [promised|told] {mate} I'd choose a supplier for {item} today. Have a read of {a} and {b}{at}; what's the cheaper total? Copy that one <new?to {new:q}|to a file with {agreed}>."
    formal:
      - "Please read the quotations {a} and {b}{at}. [Tell|Give] me the lower total, and copy [that file|the cheaper one] <new?to {new:q}|to a file with {agreed}> in the same folder."
      - "We [award|place] the order for {item} on price. Open each of {a} and {b}{at}, duplicate the less expensive <new?as {new:q}|under {agreed}>, and [confirm|tell me] its total."
      - "Which total is lower, that of {a} or of {b}{at}? [Open|Read] both documents, [give|quote] me the figure and copy the cheaper one <new?to {new:q}|to a file with {agreed}>."
    hurried:
      - "gotta order {item} today, read {a} and {b}{at}, copy the cheaper <new?to {new:q}|to a file with {agreed}> and tell me [the price|its total]."
      - "open both quotes{at}, {a} and {b}, what's the [lower|cheaper] total? copy that file <new?to {new:q}|to a file with {agreed}>."
      - "{mate} [wants|needs] a decision, read through {a} and {b}{at}, cheapest gets copied <new?to {new:q}|to a file with {agreed}>, say how much it is."
    reply:
      - "{vendor} is cheaper, at {low:money} against {high:money}, so I copied {best} to {new}."
      - "The lower total is {low:money}, from {vendor}; the other is {high:money}. {best} is now copied to {new}."
    gaps: &file_name
      new:
        names: [name, call, filename, title]
        question: ["What name should the new file have?", "What should I call the new file?"]
        answer: ["{new:q}", "[Save it as|Make it|The file name is] {new:q}.", "[Oh, right|My fault]: {new:q}."]

  tail_log:
    terse:
      - "Last {lines} lines of {file}{at}. [Readings, please|What are the values?]"
      - "[Show|Print] the [final|bottom] {lines} lines of {file}{at}."
      - "Recent {measure} [figures|numbers]: {file}{at}, last {lines} lines only."
    chatty:
      - "I haven't [looked at|checked] the {measure} in [days|a while]. What readings are in the last {lines} lines of {file}{at}?"
      - "{mate} has been [keeping up|filling in] {file}{at} for me. [Could|Can] you show me just its final {lines} lines, so I can see the latest numbers?"
      - "I'm [curious|wondering] how the {measure} has been [trending|behaving]. Would you read me the bottom {lines} lines of {file}{at}?"
    formal:
      - "Please [display|retrieve] the final {lines} lines of {file}{at} and [state|list] the readings they contain."
      - "I [require|need] the recent {measure} figures. [Please|Kindly] show me the last {lines} lines of {file}{at}."
      - "What values [are recorded|appear] in the last {lines} lines of {file}{at}? Earlier entries are not [needed|relevant]."
    hurried:
      - "need the latest {measure} numbers, last {lines} lines of {file}{at}."
      - "what's [at|on] the end of {file}{at}? [just|only] the last {lines} lines."
      - "[tail|show me the end of] {file}{at}, {lines} lines, {mate} [is asking for|wants] the readings."
    then:
      - "[Separately,|To check on the {measure},] [show|read] me the last {lines} lines of {file}{at}."
      - "I'd also [like|love] a look at the {measure} readings in the final {lines} lines of {file}{at}."
    reply: ["The latest {measure} readings, oldest first, are {shown:list}.", "{file} ends with readings of {shown:list}."]

  watch_limit:
    terse:
      - "Highest reading in the last {lines} lines of {file}{at}? If over {limit}{unit}, write it, number only, to a [new|new|fresh|separate|new text] file there, {new:q}."
      - "[Check|Show] the final {lines} lines of {file}{at} and give me the peak. Above {limit}{unit}: create {new:q} beside it, holding just that number."
      - "{measure:cap} limit is {limit}{unit}. Report the top value in the last {lines} lines of {file}{at}; if it's [higher|above that], [save|store] just the number as {new:q}, same folder."
    chatty:
      - "I get [nervous|twitchy] when the {measure} tops {limit}{unit}. What's the highest in the last {lines} lines of {file}{at}? If it's over, put just that number in a [new|new|fresh|separate|new text] file next to it called {new:q}."
      - "[Could|Would] you look at the final {lines} lines of {file}{at} and tell me the peak? {mate} wants anything above {limit}{unit} flagged, so in that case create {new:q} there with only the number in it."
      - "Let's see [whether|if] we've stayed within {limit}{unit}. Give me the biggest reading in the bottom {lines} lines of {file}{at}, and if we haven't, save it, no unit, to a new {new:q} in that folder."
    formal:
      - "Please [report|state] the highest value in the last {lines} lines of {file}{at}. Should it exceed {limit}{unit}, record the number alone in a [new|new|fresh|separate|new text] file there named {new:q}."
      - "Our threshold for {measure} is {limit}{unit}. [Examine|Review] the final {lines} lines of {file}{at} and tell me the maximum; if it is greater, create {new:q} alongside, containing only that number."
      - "What is the peak in the last {lines} lines of {file}{at}? Only if it is above {limit}{unit}, [enter|write] it, without a unit, in a [new|new|fresh|separate|new text] file {new:q} in the same folder."
    hurried:
      - "last {lines} lines of {file}{at}, what's the [max|highest]? if it's over {limit}{unit} put just the number in a [new|new|fresh|separate|new text] file {new:q} there."
      - "worried about the {measure}, give me the peak from the final {lines} lines of {file}{at} and if it beats {limit}{unit} save it as {new:q} next to the log, number only."
      - "[check|tail] {file}{at}, last {lines} lines, tell me the top reading, above {limit}{unit} means make {new:q} there with only that number in it."
    reply:
      - "The highest is {peak}{unit}, <over?which is above {limit}{unit}, so I wrote it to {new}|which is under {limit}{unit}, so I didn't create the file>."
      - "The readings peak at {peak}{unit}. <over?That exceeds {limit}{unit}, and {new} now holds it|That doesn't exceed {limit}{unit}, so there was nothing to flag>."

  save_extreme:
    terse:
      - "[Save|Write] the {rank} of those readings to a [new|new|fresh|separate|new text] file{at}, <new?{new:q}|under {agreed}>. Number only."
      - "New file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>. Content: the {rank} {measure} value of those, no unit."
      - "Put the {rank} of those {measure} figures, number only, into <new?a new {new:q}|a [new|new|fresh|separate|new text] file with {agreed}>{at}."
    chatty:
      - "{mate} only [cares about|ever asks for] the {rank} of those readings. [Could|Can] you put it, just the number, in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>?"
      - "I'd like to [hang on to|remember] the {rank} {measure} reading you showed me. Make a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}> holding that number and nothing else."
      - "Our [chart|dashboard] reads from a file with one bare number in it, so please create <new?{new:q}|one under {agreed}>{at} with the {rank} of those readings."
    formal:
      - "Please [record|enter] the {rank} of those readings in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>. It should hold the number alone."
      - "For the [weekly|monthly] report, create <new?{new:q}|a file with {agreed}>{at}, containing only the {rank} {measure} value just reviewed, without a unit."
      - "Of the readings you [listed|retrieved], the {rank} is to be [retained|kept]. Write that number, and nothing more, to a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
    hurried:
      - "[stick|save] the {rank} of those readings in a [new|new|fresh|separate|new text] file{at}, <new?{new:q}|use {agreed}>, just the number."
      - "need a file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}> with only the {rank} reading you showed, no unit no date."
      - "take the {rank} of those {measure} values and [write|drop] just the number into <new?a new {new:q}|a [new|new|fresh|separate|new text] file with {agreed}>{at}."
    then:
      - "[Then|After that,] save the {rank} of those readings, number only, in a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>."
      - "Whichever reading is {rank} [goes|should go] into a [new|new|fresh|separate|new text] file<new? [called|named] {new:q}{at}|{at}, [under|using] {agreed}>, just the number."
    reply: ["The {rank} reading was {value}{unit}, and I saved the number to {new}.", "I wrote {value} to {new}."]
    gaps: *file_name
