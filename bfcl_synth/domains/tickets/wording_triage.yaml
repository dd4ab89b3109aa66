lines:
  read_ticket:
    anyone:
      - "What is {ticket} [called|titled], [exactly|word for word], and [what priority is it|what's its priority|which priority does it carry]? {colleague} [mentioned it|brought it up] [in passing|at lunch|on the phone]."
    terse:
      - "{ticket:cap}: [exact|full] title and priority?"
      - "[Pull up|Look up|Fetch] {ticket}. [Quote|Give] the title, plus its priority."
    chatty:
      - "I found {ticket} [scribbled|written] on a sticky note and [have no idea|can't think] what it is. Could you read me its title and priority?"
      - "People keep [talking about|pointing me to] {ticket} as if I should know it. What's it [called|titled], exactly, and what priority does it have?"
    formal:
      - "Please [retrieve|consult] {ticket} and [state|report] its full title and [current|present] priority."
      - "{ticket:cap} was [cited|raised] in [our staff|this morning's] meeting. What is its exact title, and which priority was it [assigned|given]?"
    hurried:
      - "what's {ticket} [again|about], need the exact title and priority."
      - "{colleague} [keeps asking|just asked] about {ticket}, read me its title and priority [quick|pls]."
    then:
      - "[Separately,|While you're in there,] [tell me|read me|get me] the [exact|full|precise] title [and|plus the] priority [of|on] {ticket}."
      - "I'm also [curious|unsure] about {ticket}, so [quote|give me] its title [and|along with its] priority."
      - "[Separately|While you're in the help desk], what is {ticket} titled, and what priority is it?"
    reply:
      - "{ticket:cap} is {title:q}, filed by {author} at priority {priority}."
      - "It's titled {title:q} and has priority {priority}. {author} reported it."

  list_open:
    anyone:
      - "[Pull up|Show me|List] [just|only] my open tickets, [with|along with] their [numbers|IDs]. I [want|need] to [see|know] what's [left|outstanding]."
    terse:
      - "My tickets, [open only|filtered to open]. [Include|With] numbers."
      - "[List|Show] only my open tickets, [by number|IDs included]."
    chatty:
      - "I've [lost track of|forgotten] what I'm still waiting on. Could you [pull up|fetch] just my open tickets, with their numbers? The finished ones [don't interest me|can stay hidden]."
      - "Let's see how [bad|long] the backlog is. Looking at just my open tickets, which are they, and what are their [numbers|IDs]?"
    formal:
      - "Please [list|retrieve] only my open tickets, and [cite|include] the number of each."
      - "{colleague} has requested the numbers of my outstanding tickets. Kindly [filter|query] for open ones only."
    hurried:
      - "what have i still got open, filter to just those and [give me|i need] the ticket numbers."
      - "[pull|show] my open tickets only, with ids, {colleague} is [waiting|asking]."
    reply:
      - "You have {count:#open ticket}:{rows:lines}"
      - "These are still open:{rows:lines}"

  check_status:
    anyone:
      - "[Go through|Look at] all my tickets, [whatever their status|unfiltered], and tell me the number and status of {ticket}."
    terse:
      - "Number and status of {ticket}? [Search|List] all statuses."
      - "[Pull|Fetch] my full ticket list, no filter. Where does {ticket} stand, and what's its ID?"
    chatty:
      - "I never heard back about {ticket}. Could you look through everything I've filed, [finished or not|in any state], and tell me its number and status?"
      - "[Whatever happened to|What became of] {ticket}? It could be in any state by now, so check my whole list; I'd like the status and the number."
    formal:
      - "Please [review|search] my complete ticket history and [report|state] the number and present status of {ticket}."
      - "I am [uncertain|unsure] whether {ticket} was dealt with. Please look through all my tickets and tell me its number and status."
    hurried:
      - "what status is {ticket} in and what's the number, look at all of mine not just open."
      - "[no clue|no idea] where {ticket} ended up, check my whole list, need status and id."
    reply:
      - "Ticket {id}, {title:q}, is {status}."
      - "That one is {status}. It's ticket {id}, {title:q}."

  resolve_by_topic:
    anyone:
      - "[The repair is done|That's one job finished|It works again], so [mark {ticket} resolved|resolve {ticket}] with <resolution?the note {resolution:q}|{unsaid}>."
    terse:
      - "Resolve {ticket}. <resolution?[Resolution|Fix]: {resolution:q}|Include {unsaid}>."
      - "[Fixed|Repaired] [today|this morning]: {ticket}. Mark resolved, <resolution?noting {resolution:q}|with {unsaid}>."
      - "{ticket:cap} is done. Resolve it<resolution?: {resolution:q}| with {unsaid}>."
    chatty:
      - "[Good news|A small victory], {colleague} [got to the bottom of|finally cracked] one of our faults! Could you resolve {ticket} with <resolution?{resolution:q}|{unsaid}>?"
      - "I [don't have|can't recall] the number, but {ticket} can be marked resolved [at last|now]. For the resolution, [put|write] <resolution?{resolution:q}|{unsaid}>."
      - "The technician [has just left|came by earlier] and everything works. [Would|Can] you put <resolution?{resolution:q}|{unsaid}> on {ticket} as the resolution and mark it resolved?"
    formal:
      - "Please [mark|record] {ticket} as resolved, [entering|giving] <resolution?{resolution:q}|{unsaid}> as the resolution."
      - "The work on {ticket} is [complete|finished]. Kindly resolve it with <resolution?the note {resolution:q}|{unsaid}>."
      - "{colleague} has [confirmed|verified] a repair. I would like {ticket} resolved, and the resolution [should|must] be <resolution?{resolution:q}|{unsaid}>."
    hurried:
      - "{ticket} is [fixed|sorted], resolve it with <resolution?{resolution:q}|{unsaid}>."
      - "[mark|set] {ticket} resolved [pls|for me], resolution is <resolution?{resolution:q}|{unsaid}>."
      - "{colleague} [fixed|handled] one, put <resolution?{resolution:q}|{unsaid}> as the resolution on {ticket} and resolve it."
    then:
      - "[Also|While you're in there], {ticket} is fixed, so resolve it, with <resolution?{resolution:q}|{unsaid}> as the resolution."
      - "[And|Meanwhile,] {ticket} is [fixed|done|sorted out], so [mark it resolved|resolve it] with <resolution?[the note |]{resolution:q}|{unsaid}>."
      - "[One more thing|Separately]: [put|record] <resolution?{resolution:q}|{unsaid}> on {ticket} and [call|mark] it resolved."
    reply: &resolved
      - "Ticket {id} is resolved, with the note {resolution:q}."
      - "I marked ticket {id} resolved and recorded {resolution:q}."
    gaps: &resolution_gap
      resolution:
        names: [resol, word, note, text, say, fix, sentence, detail, done, did, summar, handled]
        question: ["What should the resolution say?", "What was done? I need that for the resolution."]
        answer: ["{resolution:q}", "[Put|It's|Write|Sorry, it's] {resolution:q}.", "The [resolution|note] is {resolution:q}."]

  escalate_by_topic:
    anyone:
      - "[Nobody has touched|There's been no movement on|We're still waiting on|I've had no reply on] {ticket}, so [raise|move] it to {level}."
    terse:
      - "[Bump|Raise] {ticket} to {level}."
      - "{ticket:cap} [can't wait|has stalled]. [Make it|Set] {level}."
    chatty:
      - "I was too [polite|modest] about {ticket}, and now it's [really hurting|costing us time]. Could you [push|lift] it up to {level}?"
      - "We can't go into the {event} with {ticket} still [dragging on|unfixed]. [Please|Would you please] give it {level}."
    formal:
      - "Please escalate {ticket} to {level}, as the problem [has worsened|is now disrupting our work]."
      - "{colleague} and I agree that {ticket} [warrants|merits] {level}. Kindly [amend|update] it accordingly."
    hurried:
      - "{ticket} needs to be {level}, it's getting [worse|bad]."
      - "[push|bump] {ticket} up to {level}, don't have the number [on me|handy]."
    then:
      - "[Also|Separately], {ticket} has [waited long enough|been dragging on], so [raise|move] it to {level}."
      - "[While you're in there|On top of that], {ticket} should have {level}."
    reply:
      - "Ticket {id} is now at priority {priority}."
      - "That's ticket {id}, and I raised it to priority {priority}."

  escalate_if_low:
    anyone:
      - "[Check|Look at] {ticket}, the {keyword} one. If its priority is [below|under] {floor}, [raise|bring] it to {floor}; otherwise [leave it|change nothing]."
    terse:
      - "{ticket:cap} ({keyword}): under priority {floor}? Then set {floor}. Else [leave it|no change]."
      - "{keyword:cap} fault, {ticket}. [Needs|Should be] priority {floor} at least. Raise to that only if lower."
    chatty:
      - "I [suspect|have a feeling] the {keyword} problem was undersold in {ticket}. Could you [peek|take a look], and if the priority is less than {floor}, make it {floor}?"
      - "{colleague} [is worried|frets] that {ticket}, about the {keyword} trouble, will sit there forever. If it's already priority {floor} or higher, fine, but if not, lift it to {floor}."
    formal:
      - "Please [review|examine] {ticket}, concerning the {keyword} fault. Should its priority be lower than {floor}, increase it to {floor}."
      - "The {keyword} issue [requires|should have] a priority of at least {floor}. Please check {ticket} and raise it to that level if it is lower."
    hurried:
      - "is {ticket} below priority {floor}? the {keyword} one, if so make it {floor} if not [leave it|never mind]."
      - "check the {keyword} thing, {ticket}, and bump to {floor} only if priority's [lower|under that]."
    reply:
      - "{ticket:cap} <raised?was at priority {was}, so I raised it to {floor}.|is already at priority {was}, so I didn't raise it.>"
      - "{ticket:cap} <raised?had priority {was} and now has {floor}|has priority {was}, so I didn't change its priority>."

  close_resolved:
    anyone:
      - "Time to [tidy up|clear out the finished work]. [Pull up|List] [just|only] my resolved tickets, close [them all|each one] and [tell me|give me] the numbers."
    terse:
      - "List mine, resolved only. Close [each|them all]. [Report|Give] the numbers."
      - "Close my resolved tickets; [fetch|query] just that status. Which IDs were they?"
    chatty:
      - "The old fixes have [held up|lasted] [nicely|fine], so let's tidy. Could you pull only my resolved tickets, close them all and tell me which numbers they were?"
      - "{colleague} says resolved isn't the same as closed, [apparently|who knew]. Please filter my list to the resolved ones and close each, then let me know their numbers."
    formal:
      - "Please retrieve only my resolved tickets, close each of them, and [confirm|report] the numbers."
      - "[Before|Ahead of] our review, my resolved tickets [must|should] be closed. Kindly filter by that status, close them, and state which numbers were affected."
    hurried:
      - "filter my tickets to resolved and close [the lot|all of those], tell me which numbers."
      - "[need|want] my resolved ones closed out, list just that status and give me the ids after."
    reply:
      - "Your resolved <several?tickets were|ticket was> {ids:list}, and I closed <several?them|it>."
      - "<several?Tickets {ids:list} were resolved and are|Only ticket {ids:list} was resolved, and it is> now closed."

  reopen:
    anyone:
      - "The fix on {ticket} [didn't hold|has failed], so [set|put] it back to Open<level? and give it {level}|>."
    terse:
      - "{ticket:cap} [is back|recurred]. Status to Open<level?, {level}|, nothing else>."
      - "Reopen {ticket}: status Open<level? and {level}|, same priority>."
    chatty:
      - "We celebrated too [soon|early] on {ticket}, because it's [doing it again|started up again]. Could you switch its status back to Open<level? and make it {level}|>?"
      - "{colleague} [tells me|swears] the problem in {ticket} never [really |]went away. Please change it to Open again<level?, this time at {level}| and leave the rest as is>."
    formal:
      - "The fault in {ticket} has [recurred|reappeared]. Please restore its status to Open<level? and give it {level}|>."
      - "I [believe|fear] {ticket} was resolved prematurely. Kindly return it to Open status<level?, with {level}|>."
    hurried:
      - "{ticket} [broke again|isn't fixed after all], flip it back to Open<level? at {level}|>."
      - "set {ticket} to Open again<level? and make it {level}|>, the fix lasted [two days|about a week]."
    reply:
      - "Ticket {id} is open again<level?, at {level}|>."
      - "I set ticket {id} back to Open<level? and gave it {level}|>."

  drop_least_urgent:
    anyone:
      - "[Close|Close out] the one [on that list|among those] [with|that has] the lowest priority; [we can live with it|it isn't worth anyone's time]."
    terse:
      - "Lowest-priority one: close it. [Won't fix|Not pursuing it]."
      - "[Trim|Shorten] that list. Close the least urgent."
    chatty:
      - "That's more than we'll [get through|manage] before the {event}. Let's [give up on|let go of] the one with the lowest priority, so just close it."
      - "[Realistically|Honestly], nobody's ever getting to the least urgent of those. Could you close it for me?"
    formal:
      - "Of those, please close the ticket with the lowest priority, as we [will not|do not intend to] pursue it."
      - "We cannot attend to all of these. Kindly close the least urgent ticket on that list."
    hurried:
      - "[too many|no time for all those], close the lowest priority one."
      - "whichever is least urgent just close it, [not happening|never getting done]."
    reply:
      - "I closed ticket {id}, {title:q}, which had the lowest priority."
      - "That was {title:q}, ticket {id}. It's closed."

  raise_the_floor:
    anyone:
      - "[Any|Whichever] of those [with|that have] a priority [below|under] {floor} should [go up|be raised] to {floor}."
    terse:
      - "Anything there under priority {floor}: [raise|set] to {floor}."
      - "New minimum for those is priority {floor}. [Lift|Bring] the lower ones to it."
    chatty:
      - "The low ones never get [looked at|picked up], do they? Could you move everything on that list that's below priority {floor} up to {floor}?"
      - "I want all of those done before the {event}, so [please |]bring any that are under priority {floor} up to exactly that."
    formal:
      - "Please raise to priority {floor} each of those tickets that [currently|presently] stands below it."
      - "{colleague} reviews nothing beneath priority {floor}. Kindly [bring|adjust] any such ticket on that list to {floor}."
    hurried:
      - "bump [any|all] of those under priority {floor} to {floor}, leave the rest."
      - "nothing on that list should be below priority {floor}, move the low ones [up |]to {floor}."
    reply:
      - "I raised <several?tickets|ticket> {ids:list} to priority {floor}."
      - "<several?Tickets {ids:list} were|Only ticket {ids:list} was> below that, and <several?they are|it is> now at priority {floor}."

  reprioritize:
    anyone:
      - "[On reflection|Thinking it over|Come to think of it], {ticket} [should have|belongs at] {level}. [Please change it.|Can you update it?]"
      - "{colleague} [thinks|says|feels] it's <up?more|less> [urgent|pressing] than it looks, so [move|put|set] {ticket} to {level}."
    terse:
      - "<up?[Raise|Bump]|[Lower|Drop]> {ticket} to {level}."
      - "[Change of plan|Correction]: {level} for {ticket}."
      - "<up?Can't wait|Can wait> after all. Give {ticket} {level}."
    chatty:
      - "You know what, <up?I don't want this sitting around for weeks|other people have bigger fires than this>. [Could|Would] you [switch|change] {ticket} to {level}?"
      - "I [just had a word|had a quick chat] with {colleague}, and we <up?need this handled sooner|can afford to wait a bit>. Let's put {ticket} at {level}."
      - "<up?The more I think about it, the more it worries me|Maybe that's a little dramatic>, so [please |]give {ticket} {level} instead."
    formal:
      - "Please <up?[escalate|raise]|[downgrade|reduce]> {ticket} to {level}; it is <up?more|less> [pressing|time-sensitive] than I [thought|assumed]."
      - "Having [reconsidered|consulted {colleague}], I would like {ticket} [moved|set] to {level}."
      - "The urgency has <up?increased|eased>. Kindly [amend|revise] {ticket} to {level}."
    hurried:
      - "[actually|wait] make {ticket} {level}, <up?it can't wait|no rush on it>."
      - "<up?[bump|push]|[knock|drop]> {ticket} to {level}, {colleague} [just asked|says so]."
      - "priority's [off|wrong] on {ticket}, [should be|change to] {level}."
    reply:
      - "Ticket {id} is now at priority {priority}."
      - "I <up?raised|lowered> ticket {id} to priority {priority}."

  match_priority:
    anyone:
      - "I don't want {ticket} [waiting|stuck] behind {other}, so [raise it to|give it] the same priority."
    terse:
      - "[Raise|Bump] {ticket} to the priority of {other}. Just as urgent."
      - "{ticket:cap} shouldn't [wait behind|rank below] {other}. Match that priority."
    chatty:
      - "{colleague} [says|tells me] {other} is ahead of us in the queue. Could you see what priority that has and raise {ticket} to match?"
      - "It seems only fair for {ticket} to rank the same as {other}. Would you look up that one's priority and copy it over?"
    formal:
      - "Please [raise|increase] the priority of {ticket} to that of {other}, as it is no less urgent."
      - "I [understand|gather] that {other} has been ranked higher. Kindly give {ticket} the same priority."
    hurried:
      - "whatever priority {other} is on, bump {ticket} up to that, it's just as urgent."
      - "[check|look at] {other} and give {ticket} the same priority, it shouldn't have to wait longer."
    reply:
      - "{other:cap} has priority {priority}, so I raised ticket {id} from {was} to {priority}."
      - "I raised ticket {id} from priority {was} to {priority}, the same as {other}."

  retitle:
    anyone:
      - "[Rename|Retitle] {ticket}<title? to {title:q} so it [stands out|is easier to spot] in the queue| for me>."
    terse:
      - "<title?New title for {ticket}: {title:q}|Rename {ticket}>."
      - "[Change|Switch] the title of {ticket}<title? to {title:q}|>."
    chatty:
      - "<title?I'm afraid people will [scroll|skim] right past {ticket}. Could you change its title to {title:q}|Could you change the title of {ticket} for me>?"
      - "{colleague} is [picky|particular] about how these are named, so let's <title?call {ticket} {title:q} instead|rename {ticket}>."
    formal:
      - "Please [amend|revise] the title of {ticket}<title? to read {title:q}|>."
      - "<title?For [clarity|ease of reference], please|Please> rename {ticket}<title? to {title:q}|>."
    hurried:
      - "rename {ticket}<title? to {title:q}|> [pls|real quick]."
      - "<title?title on {ticket} [is too easy to miss|won't get noticed], make it {title:q}|need to change the title on {ticket}>."
    then:
      - "[Also|And] change the title of {ticket}<title? to {title:q}|>."
    reply:
      - "Ticket {id} is now titled {title:q}."
      - "I renamed ticket {id} to {title:q}."
    gaps:
      title:
        names: [title, call, name, rename, subject, heading, wording]
        question: ["What should the new title be?", "What would you like the ticket to be called?"]
        answer: ["{title:q}", "[Make it|It's|Change it to] {title:q}."]

  describe:
    anyone:
      - "<description?{ticket:cap} [needs|could use] more [detail|context]. <blank?[Set|Change] its description to|[Replace|Overwrite] [its|the] description with> {description:q}|I have something to put in the description of {ticket}>."
    terse:
      - "<description?<blank?Description|New description> for {ticket}: {description:q}|Edit the description on {ticket}>."
      - "<blank?Fill in|Overwrite> the [details|description] on {ticket}<description? with {description:q}| with my notes>."
    chatty:
      - "I [realize|just noticed] {ticket} is a bit [thin|light] on detail. Could you <description?change the description to {description:q}|put my notes in the description>?"
      - "There's [something|a detail] I should have mentioned. [Would|Can] you <blank?set|change> the description of {ticket}<description? to {description:q}|>?"
    formal:
      - "Please <blank?set|revise> the description of {ticket}<description? to read {description:q}|>."
      - "I now have [further|more] information. Please update the description of {ticket}<description? to read {description:q}|>."
    hurried:
      - "[forgot|left out] something, <blank?set|change> the description on {ticket}<description? to {description:q}|>."
      - "<description?{ticket} needs more detail, change the description to {description:q}|gotta update the description on {ticket}>."
    then:
      - "[Also|And] <blank?set|change> the description of {ticket}<description? to {description:q}|>."
    reply:
      - "The description of ticket {id} now reads {description:q}."
      - "I updated ticket {id} to say {description:q}."
    gaps:
      description:
        names: [description, word, text, say, detail, sentence, note, add, information]
        question: ["What should the description say?", "What would you like in the description?"]
        answer: ["{description:q}", "[It should read|Make it|Here it is:] {description:q}."]

  resolve_it:
    anyone:
      - "[I've just heard|Word just came] that {ticket} is [dealt with|taken care of], so resolve it with <resolution?the note {resolution:q}|{unsaid}>."
      - "[Mark|Record] {ticket} as resolved, and [for|as] the resolution [use|enter|put] <resolution?{resolution:q}|{unsaid}>."
    terse:
      - "[Handled|Done] now. Resolve {ticket}<resolution?: {resolution:q}| with {unsaid}>."
      - "Mark {ticket} resolved. <resolution?Resolution: {resolution:q}|Include {unsaid}>."
    chatty:
      - "Well, that [was quick|didn't take long], it's all [sorted out|settled]! Could you resolve {ticket} and [add|record] <resolution?{resolution:q}|{unsaid}>?"
      - "Someone [beat us to it|got there already], [happily|thank goodness]. Let's mark {ticket} resolved, with <resolution?{resolution:q}|{unsaid}> as the explanation."
    formal:
      - "I am [informed|told] that the matter has been [addressed|attended to]. Please resolve {ticket}, recording <resolution?{resolution:q}|{unsaid}>."
      - "{ticket:cap} may now be marked resolved. The resolution [should|is to] be <resolution?{resolution:q}|{unsaid}>."
    hurried:
      - "[oh|ok] {ticket} is [sorted|handled] now, resolve it with <resolution?{resolution:q}|{unsaid}>."
      - "just got a call, {ticket} can be resolved, put <resolution?{resolution:q}|{unsaid}>."
    reply: *resolved
    gaps: *resolution_gap

  withdraw:
    anyone:
      - "[It turns out|Apparently] {colleague} is [already tracking|handling] this [elsewhere|another way], so [just |]close {ticket}."
      - "Close {ticket} without a resolution; [we're not going ahead with it|I'm withdrawing it]."
    terse:
      - "[Not needed|No longer needed] after all. Close {ticket}."
      - "Close {ticket}. [Duplicate|Already covered elsewhere]."
    chatty:
      - "[Oops|Well, this is awkward], {colleague} [raised|reported] the very same thing by email. Could you close {ticket} so nobody does the work twice?"
      - "I've [had second thoughts|changed my mind] and don't want to bother anyone with it. Would you [simply |]close {ticket}?"
    formal:
      - "I [wish|have decided] to withdraw the matter. Please close {ticket}."
      - "As it duplicates [an earlier request|work already planned], {ticket} should be closed. It needs no [resolution|resolution note]."
    hurried:
      - "[scrap that|never mind], close {ticket}, {colleague} has it covered."
      - "close {ticket} [actually|pls], don't need it [anymore|after all]."
    reply: ["Ticket {id} is closed.", "I closed ticket {id}."]

  sign_out:
    anyone:
      - "[I'm done|I'm finished|That's it] with tickets [today|for now], so [sign|log] me out of [the help desk|that system]."
      - "{colleague} needs this [computer|machine|tablet] next. [Please log|Log|Sign] me out of [ticketing|the ticket system]."
    terse:
      - "[Log|Sign] out of [tickets|the help desk]."
      - "[Done|Finished]. Ticket system: [log|sign] me out."
    chatty:
      - "[Lovely|Great], that's a weight off. Could you sign me out of the help desk before I [head to lunch|go find {colleague}|forget]?"
      - "I'm on a [shared|borrowed] laptop, so would you log me out of the ticket [site|system] [now|while I remember]?"
    formal:
      - "That concludes my [business|work] with the service desk. Kindly sign me out[ of it|]."
      - "[For security|As {org} requires], please log me out of the ticketing system."
    hurried:
      - "[gotta go|heading out], log me out of [tickets|the help desk]."
      - "sign me out of the ticket thing, [shared computer|not my laptop]."
    then:
      - "[Finally|Last of all|When that's done], [sign|log] me out of [the help desk|the ticket system]."
      - "[Then|Afterward,] [log|sign] me out of ticketing, [as I'm leaving|since this computer is shared]."
    reply: ["You're signed out of the ticket system.", "I logged you out of the help desk."]
