lines:
  report_fault:
    anyone:
      - "[Put in|File|Raise] a ticket at {level}<title? [under|with] the title {title:q}, <description?[and describe it as|explaining] {description:q}|[no description needed|with no description]>| for me>."
    terse:
      - "New ticket, {level}.<title? Title {title:q}. <description?[Description|Details]: {description:q}|No description>.|>"
      - "[Log|File] <title?{title:q}|a fault> at {level}<title?, <description?described as {description:q}|description blank>|>."
      - "[Fault to report|Something broke]. <title?Ticket it as {title:q}, <description?description {description:q}|no details>|Open a ticket>, {level}."
    chatty:
      - "{colleague} [just showed me|spotted|came across] a problem nobody has reported. [Could|Would] you open a ticket<title? called {title:q}|> at {level}?<title? <description?For the description, [put|write] {description:q}|It doesn't need a description>.|>"
      - "We've been [working around|putting up with] another problem for [days|too long], so let's make it official: a ticket<title? titled {title:q}, <description?saying {description:q}|no description for now>,|> at {level}."
      - "I've noticed something that I'd hate to see [get worse|flare up]. [Can|Could] you log <title?{title:q}|a ticket> and give it {level}?<title? <description?The details are {description:q}|Leave the details blank>.|>"
    formal:
      - "Please [create|open] a ticket<title? titled {title:q}|> and assign it {level}.<title? <description?The description should read {description:q}|No description is required>.|>"
      - "I [wish|would like] to report a fault at {level}.<title? The title is {title:q}, <description?and the description is {description:q}|and it needs no description>.|>"
      - "A new [defect|problem] has [come to my attention|been found]. Kindly file <title?it as {title:q}, <description?described as {description:q}|without a description>,|a ticket> at {level}."
    hurried:
      - "need a ticket [asap|now], <title?title {title:q}, <description?description {description:q}|no description>, |>{level}."
      - "[log|file] <title?{title:q}|a new ticket> at {level} before i forget<title?, <description?details are {description:q}|skip the details>|>."
      - "{colleague} says something's [broken|acting up], open a ticket at {level}<title? called {title:q} <description?saying {description:q}|and leave the description empty>|>."
    then:
      - "[There's a new problem too|Something else has come up], so [then|next] [open|file] a ticket at {level}<title? titled {title:q}, <description?described as {description:q}|without a description>|>."
      - "[Once that's done|Afterward], report a separate fault at {level}<title? as {title:q}, <description?with the description {description:q}|no description>|>."
    reply:
      - "I opened ticket {id}, {title:q}, at {level}."
      - "{title:q} is in the queue as ticket {id}, with {level}."
    gaps:
      title:
        names: [title, call, name, subject, heading, headline, wording, problem, issue, fault, descri, detail, about]
        question: ["What's the problem, and what should the ticket be called?", "What should I put for the title and description?"]
        answer:
          - "[Call it|The title is|Sorry, the title's] {title:q}, <description?[with the description|described as] {description:q}|[no description needed|and skip the description]>."
          - "[Use|Go with] {title:q} as the title<description? and {description:q} as the description|, and leave the description blank>."

  report_two:
    anyone:
      - "[Open|File] {first:q} at {first_level}, [and after it|followed by] {second:q} at {second_level}. [Titles only|Neither needs a description]. [What numbers do they get?|Tell me both ticket numbers.]"
    terse:
      - "Two tickets, in [this order|order], no descriptions: {first:q}, {first_level}; {second:q}, {second_level}. [Numbers?|Give me the IDs.]"
      - "[Log|Ticket] {first:q} ({first_level}), then {second:q} ({second_level}). Titles only. [Report|Return] both numbers."
    chatty:
      - "[Trouble comes in pairs|It never rains but it pours]! Could you file {first:q} with {first_level} and then {second:q} with {second_level}? Skip the descriptions, but [do tell me|I'd like] their numbers."
      - "{colleague} [handed|left] me two [complaints|new faults]. Log {first:q} first, at {first_level}, and {second:q} second, at {second_level}, just the titles, and [read me|let me know] the ticket numbers."
    formal:
      - "Please [register|create] two tickets without descriptions: first {first:q} at {first_level}, then {second:q} at {second_level}. [I require|Kindly state] both numbers."
      - "[Today's|This morning's] inspection found two defects. Record {first:q} with {first_level} and then {second:q} with {second_level}, by title alone, and [report|confirm] the numbers assigned."
    hurried:
      - "two [new ones|tickets] no descriptions, {first:q} at {first_level} first then {second:q} at {second_level}, [need|send me] the numbers."
      - "[file|log] {first:q} {first_level} and after that {second:q} {second_level}, titles only, what ids did they get?"
    reply:
      - "{first:q} and {second:q} are tickets {ids:list}, in that order."
      - "Both are filed, as tickets {ids:list}: first {first:q}, then {second:q}."

  report_unless_filed:
    anyone:
      - "If I [already have|have] an open ticket about the {keyword} [problem|trouble], [set|move] it to {level}; [otherwise|if not,] file {title:q} at that priority, with no description."
    terse:
      - "Any open {keyword} ticket of mine? If so, [make it|set] {level}. If not, create {title:q}, same priority, no description."
      - "{keyword:cap} fault needs {level}. Update my open ticket if [one exists|there is one], else [file|log] {title:q}, title only."
    chatty:
      - "I [honestly |]can't [remember|recall] whether I reported the {keyword} problem. If there's an open ticket of mine, give it {level}; if there isn't, start one called {title:q} at that priority, no description needed."
      - "The {keyword} trouble [deserves|really needs] {level}, but I [don't want|would hate] to make a duplicate. Change my open ticket if I have one, and otherwise file {title:q} with just the title and that priority."
    formal:
      - "Please [determine|establish] whether I hold an open ticket on the {keyword} fault. If so, assign it {level}; failing that, create {title:q} at the same priority, without a description."
      - "The {keyword} issue [warrants|merits] {level}. If I have an open ticket for it, please change that one; if not, file {title:q} at that priority, without a description."
    hurried:
      - "did i [ever|already] log the {keyword} thing? if i've got one open make it {level}, if not file {title:q} at that priority no description."
      - "{keyword} issue has to be {level}, [bump|change] my open ticket if there is one [or else|otherwise] open {title:q}, no details."
    reply:
      - "<existed?You already had one, ticket {id}, so I moved it to {level}.|You had no open ticket on that, so I filed {title:q} as ticket {id} at {level}.>"
      - "<existed?Ticket {id} covers the {keyword} problem and now has {level}.|Nothing open covered the {keyword} problem. It is now ticket {id}, with {level}.>"

  refile:
    anyone:
      - "The {keyword} problem from {ticket} [is back|has returned]. [Leave|Keep] that one closed and [open|file|start] a [new|fresh|separate] ticket [with|reusing] [the identical|exactly the same|its exact] title and description, at {level}."
    terse:
      - "{keyword:cap} fault [again|recurred]. [Clone|Copy] {ticket} as a new ticket: same title, same description, {level}."
      - "[Refile|Duplicate] {ticket}, the old {keyword} one, under my name. Title and description verbatim, {level}."
    chatty:
      - "[Guess what|Wouldn't you know it], the {keyword} trouble has returned. Someone wrote it up [nicely|well] in {ticket}, so could you copy that title and description word for word into a fresh ticket with {level}?"
      - "I'd rather not [retype|rewrite] the whole {keyword} story. [Can|Would] you make a brand-new ticket at {level} that reuses the exact title and description of {ticket}?"
    formal:
      - "The {keyword} fault [recorded|described] in {ticket} has recurred. Please create a new ticket [reproducing|repeating] its title and description exactly, with {level}."
      - "Rather than reopening {ticket}, kindly [raise|register] the {keyword} matter afresh at {level}, keeping the title and description unaltered."
    hurried:
      - "{keyword} thing is back, copy title and description from {ticket} exactly into a new one, {level}."
      - "need a [fresh|new] copy of {ticket} about the {keyword} issue, same title same description but {level}."
    reply:
      - "I copied it into ticket {id}, {title:q}, at {level}."
      - "The new ticket is {id}. It has the same title, {title:q}, the same description and {level}."

  file_follow_up:
    anyone:
      - "To [make sure|be certain] the {keyword} fix [holds|lasts], [open|add] a ticket <title?titled {title:q}|with {unsaid}> at {level}, described as {description}."
    terse:
      - "Follow-up ticket for the {keyword} fix, {level}<title?: {title:q}|, with {unsaid}>. Description {description}."
      - "[Add|File] a {keyword} follow-up <title?called {title:q}|under {unsaid}>, {level}, body {description}."
    chatty:
      - "I don't [entirely|quite] trust the {keyword} repair yet. Could you [start|set up] a ticket <title?called {title:q}|with {unsaid}>, give it {level} and put {description} as the description?"
      - "{colleague} [always|usually] wants a follow-up after something like the {keyword} fix, so let's file <title?{title:q}|one under {unsaid}> at {level}, saying {description}."
    formal:
      - "Our [procedure|policy] calls for a follow-up to the {keyword} repair. Please create <title?{title:q}|a ticket with {unsaid}> at {level}, with the description {description}."
      - "Kindly [register|raise] a follow-up to the {keyword} ticket, <title?titled {title:q}|under {unsaid}>, whose description reads {description}. Assign it {level}."
    hurried:
      - "need a follow-up on the {keyword} fix too, <title?{title:q}|use {unsaid}>, {level}, description {description}."
      - "so we don't forget the {keyword} fix, log <title?{title:q}|one with {unsaid}> at {level} saying {description}."
    then:
      - "[Then|Afterward,] [open|file] a follow-up to the {keyword} ticket <title?titled {title:q}|under {unsaid}> at {level}, described as {description}."
    reply:
      - "The follow-up is ticket {id}, {title:q}."
      - "I filed {title:q} as ticket {id}, at {level}."
    gaps:
      title:
        names: [title, call, name, subject, heading, headline, wording]
        question: ["What title should the ticket have?", "What should the follow-up be called?"]
        answer: ["{title:q}", "[Call it|It's|The title is|Sorry, it's] {title:q}.", "[Use|Go with] {title:q} [as the title|for that]."]

  file_news:
    anyone:
      - "[Open|Raise|File|Create] a [support |help desk |]ticket <title?[titled|called|named] {title}|under {unsaid}>, [described as|with the description] {description}, at {level}."
      - "[This|That] [needs|calls for|deserves] a ticket with {level}. <title?[Call|Title] it {title}|Use {unsaid}>, and [for the description|in the details] put {description}."
    terse:
      - "[New ticket|Ticket this], {level}. <title?Title: {title}|Use {unsaid}>. [Description|Details|Body]: {description}."
      - "[Log|File] a ticket <title?as {title}|under {unsaid}>, description {description}, {level}."
      - "Help desk [ticket|request] next. <title?Subject {title}|Give it {unsaid}>; [text|body] {description}; {level}."
      - "[Need|Want] a ticket at {level}, <title?titled {title}|with {unsaid}>, [reading|saying] {description}."
      - "Put {description} in a [new|fresh] ticket. <title?Call it {title}|Use {unsaid}>. {level:cap}."
      - "[Queue|Submit] <title?{title}|a ticket under {unsaid}> at {level}. Describe it as {description}."
    chatty:
      - "[I'd better|I should probably] get this on record [before it slips my mind|while it's fresh]. Could you open a ticket <title?called {title}|with {unsaid}> that says {description}? [Let's go with|Give it] {level}."
      - "Nothing [happens|gets done] at {org} without a ticket, so [let's file|please make] one at {level}. <title?The title can be {title}|It needs {unsaid}>, and the description {description}."
      - "{colleague} [keeps telling me|always reminds me] to put these things through the help desk. [Would|Can] you log <title?{title}|a ticket under {unsaid}> with {description} as the details, at {level}?"
      - "[Time for|Now for] the paperwork! I'd [love|like] a ticket saying {description}, <title?with {title} as its title|under {unsaid}> and {level}."
      - "Somebody [ought to|will have to] follow up on this, and a ticket is the [surest|easiest] way. <title?Name it {title}|Use {unsaid}>, describe it as {description} and give it {level}, [please|if you would]."
      - "So that I'm not [chasing|explaining] this by email [all week|later], [could|would] you raise a ticket with {level}? <title?Title it {title}|Give it {unsaid}> and have the description read {description}."
    formal:
      - "Please [submit|register|create] a ticket <title?titled {title}|with {unsaid}>. The description [should|is to] read {description}, and it should [carry|have] {level}."
      - "I [would like|wish] this matter [recorded|logged] with the help desk at {level}, <title?under the title {title}|under {unsaid}> and with the description {description}."
      - "Kindly [raise|open] a support request [stating|that reads] {description}. Assign it {level} and <title?the title {title}|{unsaid}>."
      - "[For our records|For audit purposes], a ticket is [required|needed]. Please <title?title it {title}|use {unsaid}>, describe it as {description} and [assign|give] it {level}."
      - "{org} [handles|tracks] such matters by ticket. [Would|Could] you file one at {level}, <title?headed {title}|with {unsaid}> and described as {description}?"
      - "[Refer|Pass] this to the service desk as a new ticket, please, using <title?{title} for the title|{unsaid}>, {description} for the description, and {level}."
    hurried:
      - "[quick|need a] ticket [pls|for this], <title?title {title}|use {unsaid}>, description {description}, {level}."
      - "[log|file] <title?{title}|a ticket with {unsaid}> at {level} [before i forget|real quick], details {description}."
      - "[throw|get] that in the help desk queue, {level}, <title?call it {title}|give it {unsaid}> and have it say {description}."
      - "{colleague} [will want|wants] a ticket so open one saying {description}, <title?titled {title}|with {unsaid}>, {level}."
      - "[gotta|have to] run but raise a ticket first, <title?{title} as title|under {unsaid}>, {description} as description, make it {level}."
      - "ticket time, {level} [is fine|should do], <title?subject {title}|use {unsaid}> and body {description}."
    then:
      - "[Then|After that,|Next,] [open|file|raise] a ticket <title?[titled|called] {title}|with {unsaid}> at {level}, [described as|saying] {description}."
      - "[Once that's done|When you're finished|After that], [log|record] it with the help desk: <title?title {title}|use {unsaid}>, description {description}, {level}."
      - "[Follow it up with|I'll then need] a ticket at {level} [that reads|that says] {description}, under <title?the title {title}|{unsaid}>."
      - "[This will need|We'll need] a ticket too, so [then|afterward] open one <title?called {title}|with {unsaid}>, at {level}, with the [details|description] {description}."
    reply:
      - "I opened ticket {id}, {stored_title:q}, at priority {priority}."
      - "Ticket {id} is in the queue as {stored_title:q}, with priority {priority}."
      - "That's filed as ticket {id} at priority {priority}, under the title {stored_title:q}."
    gaps: &dictated_title_gap
      title:
        names: [title, call, name, subject, heading, headline, wording]
        question: ["What title should the ticket have?", "What should the ticket be called?"]
        answer: ["{title}", "[Call it|It's|The title is|Sorry, it's] {title}.", "[Right, use|Go with|Make it] {title}."]

  file_news_like_another:
    anyone:
      - "[File|Open|Raise] a ticket <title?[titled|called] {title}|with {unsaid}>, [described as|saying] {description}, at the same priority as {other}, as it's [about|roughly] as urgent."
      - "{colleague} is doing {other} [today|next] and can take this too, so use its priority for a new ticket: <title?title {title}|use {unsaid}>, description {description}."
    terse:
      - "New ticket. <title?Title {title}|Use {unsaid}>. Description {description}. Priority: [match|same as] {other}, so they're handled together."
      - "Should be handled with {other}, so same priority: [log|file] <title?{title}|a ticket under {unsaid}>, [body|details] {description}."
    chatty:
      - "This [feels|seems] about as pressing as {other}, so [borrow|copy] that one's priority for a new ticket. <title?Call it {title}|Give it {unsaid}> and have it say {description}."
      - "I never know how to [rank|rate] these. Could you file <title?{title}|a ticket with {unsaid}>, with the description {description}, and just match the priority of {other}?"
    formal:
      - "Please create a ticket <title?titled {title}|under {unsaid}>, with the description {description}. Its priority [should|must] equal that of {other}, so that both are reviewed together."
      - "{colleague} will handle this alongside {other}, so please [give|assign] the same priority to a new ticket that reads {description}, under <title?the title {title}|{unsaid}>."
    hurried:
      - "open a ticket <title?called {title}|with {unsaid}> saying {description}, priority same as {other}, [about|just] as urgent."
      - "{colleague} can do this along with {other} so new ticket at the same priority, <title?title {title}|use {unsaid}>, details {description}."
    then:
      - "[Then|After that,] [log|file] a ticket <title?titled {title}|under {unsaid}>, described as {description}, at the same priority as {other}."
    reply:
      - "{other:cap} is at priority {priority}, so I filed {stored_title:q} at the same level. It is ticket {id}."
      - "I opened ticket {id}, {stored_title:q}, at priority {priority} to match {other}."
    gaps: *dictated_title_gap

  file_news_by_backlog:
    anyone:
      - "The help desk [frowns on|dislikes] long queues, so [pull up|list] [only|just] my open tickets first. Then [file|log] <title?{title}|one with {unsaid}>, described as {description}, at priority {low} if I already had [more than|over] {limit} and {high} if not."
    terse:
      - "New ticket. <title?Title {title}|Use {unsaid}>, description {description}. Don't want to flood them, so list just my open ones first: priority {low} if over {limit}, else {high}."
      - "[File|Log] <title?{title}|a ticket under {unsaid}>, body {description}. First list mine, open only; more than {limit} means priority {low}, otherwise {high}."
    chatty:
      - "I don't want to [hog|swamp] the help desk, so first fetch just my open tickets. Then file <title?{title}|one under {unsaid}> saying {description}, at priority {low} if I had more than {limit} and {high} if not."
      - "Could you [see|check] how many tickets I have, filtered to open? If it's above {limit}, this one can be priority {low}, and otherwise {high}. <title?Call it {title}|Give it {unsaid}>, with the description {description}."
    formal:
      - "Please retrieve my open tickets only. Then create <title?{title}|a ticket under {unsaid}>, described as {description}, at priority {low} if they number more than {limit}, and {high} otherwise."
      - "A ticket is needed, <title?titled {title}|under {unsaid}> and reading {description}. So as not to overload the desk, list only my open tickets first. If there are over {limit}, assign priority {low}; if not, {high}."
    hurried:
      - "count my tickets, just the open ones, then log <title?{title}|one with {unsaid}> saying {description}, priority {low} if there were over {limit} else {high}."
      - "new ticket <title?{title}|with {unsaid}>, details {description}, but list only my open ones first, more than {limit} and it's priority {low} otherwise {high}."
    reply:
      - "You had {count:#open ticket}, so {stored_title:q} went in at priority {priority}, as ticket {id}."
      - "With {count} already open, I gave it priority {priority}. {stored_title:q} is ticket {id}."
    gaps: *dictated_title_gap
