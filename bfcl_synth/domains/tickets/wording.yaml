# The opening, the asides, and the news that tickets give other classes.
lines:
  opening:
    terse:
      - "Ticket [cleanup|triage|sweep] before the {event}."
      - "{org} [fault queue|repairs list], [weekly|morning] pass."
      - "Faults are [piling up|stacking up|mounting] at {org}."
      - "[Maintenance|Help desk] [backlog|admin] today."
      - "On [repairs|ticket] duty at {org}."
      - "[Covering|Minding] the queue for {colleague}."
    chatty:
      - "With the {event} [coming up|around the corner], I'm [trying|determined] to get everything at {org} [working|behaving] again."
      - "Running {trade:a} means something is [always|forever] broken, and this week [it's my turn|it falls to me] to keep track."
      - "{colleague} [usually|normally] looks after our tickets but is [swamped|busy elsewhere|tied up], so here I am."
      - "I [promised|told] the team I'd [tame|get on top of] our repair queue before the {project} eats all my time."
      - "I just [walked|went] around {org} with a notepad, and [oh dear|well], we have some [gremlins|things to fix]."
      - "It's [finally|actually] a quiet [morning|afternoon] at {org}, so I'm catching up on the help desk."
    formal:
      - "I am [reviewing|auditing] the outstanding faults at {org} [ahead of|in advance of] the {event}."
      - "I [oversee|am responsible for] maintenance [requests|records] for {org}, {trade:a}."
      - "Several equipment [problems|faults] have come up at {org}, and our records [must|should] be brought up to date."
      - "{colleague} has asked me to [bring|get] our support queue up to date [this week|before Friday]."
      - "Our [monthly|quarterly] operations review is [approaching|next week], and the ticket log will be [examined|discussed]."
      - "As part of [preparing for|planning] the {event}, I am putting our service tickets in order."
    hurried:
      - "[everything's|stuff keeps] breaking and the {event} is [nearly here|days away]."
      - "[five|ten] minutes to sort tickets before {colleague} [gets here|calls]."
      - "on my phone at {org}, doing the [repair|fault] queue between [jobs|meetings]."
      - "way behind on tickets [thanks to|because of] the {project}."
      - "{colleague} is [chasing|nagging] me about the help desk [backlog|queue]."
      - "[mad|crazy] [morning|day] here, tickets piling up."

  signed_out: &signed_out
    leads: true
    anyone:
      - "I'm [signed|logged] out of [the ticket system|the help desk], so log me in as {username}<password?, password {password}|>."
      - "[Sign|Log] me in to [the help desk|ticketing] [first|beforehand] as {username}<password?, password {password}|>."
    terse:
      - "Signed out of tickets. [Log|Sign] in as {username}<password?, password {password}|>."
      - "[Help desk|Ticket] login [needed|required] first: {username}<password? / {password}|>."
      - "[No|Expired] ticket session. Use {username}<password? with password {password}|>."
      - "Log in [first|to ticketing]: user {username}<password?, pass {password}|>."
      - "Not [logged|signed] in to the help desk. Use {username}<password?, password {password}|>."
      - "Ticket desk [timed out|dropped me]. Sign in as {username}<password? using {password}|>."
    chatty:
      - "The help desk [kicked|logged] me out [overnight|again|earlier], so you'll need my username, {username}<password?, and my password, {password}|>."
      - "I haven't [signed in to|opened] the ticket system [today|on this laptop], so [please |]log me in as {username}<password? with the password {password}|>."
      - "You'll [have|need] to get me back into ticketing first, [sorry|I'm afraid]: I'm {username} there<password?, and {password} is the password|>."
      - "My help desk session [never lasts|always expires], and it's gone again, so sign in as {username}<password? using {password}|>."
      - "I [cleared my browser|restarted everything] and lost my ticket login, so sign me back in as {username}<password?, password {password}|>."
      - "I'm logged out of the ticket [site|portal] [again|at the moment], so get me in as {username}<password? with the password {password}|>."
    formal:
      - "I am not [currently|presently] signed in to the ticketing system; please [authenticate|log in] as {username}<password? with the password {password}|>."
      - "My help desk session has [expired|lapsed]. Please sign me in as {username}<password? with the password {password}|>."
      - "You will first need to sign in to the [support|service] desk under {username}<password?, using the password {password}|>."
      - "As I was signed out of ticketing [earlier|this morning], kindly [use|log in with] the account {username}<password? and the password {password}|>."
      - "Please [begin|start] by logging in to the ticket system, where my [username|account name] is {username}<password? and my password {password}|>."
      - "A [fresh|new] ticket system login is [required|necessary]: username {username}<password?, password {password}|>."
    hurried:
      - "help desk [logged|kicked] me out, sign in as {username}<password?, password {password}|>."
      - "not signed in to tickets [rn|yet], [log in as|use] {username}<password?, pw {password}|>."
      - "log me in to ticketing first, {username}<password? and password is {password}|>."
      - "ticket session [died|expired] so sign in as {username}<password? with {password}|>."
      - "you'll need [my|the] help desk login first, username {username}<password? pass {password}|>."
      - "got [bumped|kicked] out of the ticket [thing|portal], get back in as {username}<password?, password {password}|>."
    reply: ["You're signed in to the ticket system as {username}.", "I logged you in as {username}."]

  locked_out:
    <<: *signed_out
    gaps:
      password:
        names: [password, passphrase, credential]
        question: ["What is the password for {username}?", "I need your password to sign in as {username}. What is it?"]
        answer: ["[It's|The password is|Sorry, it's] {password}", "[Use|Try] {password} [for that|as the password]."]

  unsure_of_session:
    leads: true
    anyone:
      - "Check [if|whether] I'm [still |][signed|logged] in to [the help desk|ticketing]. If not, [sign|log] in as {username} with password {password}."
      - "My ticket session [may|might] have [expired|lapsed], so check. If it has, [sign|log] me in as {username}, password {password}."
    terse:
      - "[Check|Verify] ticket login status first. If [out|signed out]: {username}, password {password}."
    chatty:
      - "I [can't remember|have no idea] if the help desk still has me logged in, so [do check|take a look] first, and if it doesn't, I'm {username} and the password is {password}."
    formal:
      - "Please [confirm|verify] my ticketing login status beforehand; should I be signed out, [authenticate|log in] as {username} with the password {password}."
    hurried:
      - "[no idea|not sure] if i'm logged in to tickets so check first, if not it's {username} password {password}."
    reply:
      - "<signed_out?You were signed out, so I logged you in as {username}.|You were still signed in.>"
      - "<signed_out?Your session had ended, and I signed you back in.|Your session was still active.>"

  one_status:
    anyone:
      - "[Search|Look through] [just|only] my {status} tickets."
      - "Filter to my {status} ones [when you look|for the search]."
      - "My list is [long|cluttered|a mess], so [search|check] only the {status} ones."

  every_status:
    anyone:
      - "[Search|Look through] [all my tickets|my whole list], not just one status."
      - "[Statuses here can be off|I don't trust the status filter], so [search|look through] [all of mine|everything I've filed]."
      - "[Check|Go through] my [full|whole] ticket list, [old ones included|finished ones too], [to be safe|just in case]."

news:
  reported:
    message:
      - "I've logged the {keyword} problem as ticket {value}."
      - "[Heads up|FYI], ticket {value} covers the {keyword} trouble. [No need to report it again|Add anything you know]."
      - "Could you [take a look at|pick up] ticket {value}? It's the {keyword} one."
      - "The {keyword} [fault|issue|trouble] [is in the queue|has been reported|is on file] [as|under] ticket {value}."
    note:
      - "{keyword:cap} fault reported as ticket {value}"
      - "Ticket {value} opened for the {keyword} problem"
      - "Chase the {keyword} fault [next week|on Friday], ticket {value}"
  requested:
    message:
      - "I've put this to the help desk, ref {value}."
      - "Please [keep an eye on|watch] my help desk request [for me|while I'm out]. It's {value}."
      - "The request is filed. Quote {value} if anyone asks."
      - "My help desk request, {value}, is waiting for [a reviewer|someone to pick it up]."
    note:
      - "[Help desk|Support] request [filed|submitted], ref {value}"
      - "[Waiting on|Pending with|Sent to] [the help desk|support], [ref|reference] {value}"
      - "[Chase|Check with] [the help desk|support] [next week|on Friday], ref {value}"
  escalated:
    message:
      - "The {keyword} fault, ticket {value}, [is now|went up to|now has] priority {priority}. [Can you look today?|Please put it first.]"
      - "I've [escalated|bumped up|flagged] the {keyword} [problem|issue], see ticket {value}."
      - "The {keyword} [fault|issue|repair] [can't wait|is urgent now|needs attention soon]. [It's|See|Details are in] ticket {value}."
    note:
      - "{keyword:cap} ticket {value} raised to priority {priority}"
      - "Escalated the {keyword} fault, ticket {value}"
      - "Urgent: {keyword}, ticket {value}"
  outstanding:
    message:
      - "Any progress on the {keyword} problem? It's ticket {value}."
      - "Who is handling the {keyword} problem? It's ticket {value}."
      - "For your records, the {keyword} problem is ticket {value}."
    note:
      - "{keyword:cap} fault is ticket {value}"
      - "Ask {colleague} about the {keyword} fault, ticket {value}"
      - "Still open: {keyword} fault, ticket {value}"
  looked_up:
    message:
      - "Ticket {id} is at priority {value}. Does that [seem right|work for you]?"
      - "You asked about ticket {id}: its priority is {value}."
      - "I checked ticket {id} and it's rated priority {value}."
    note:
      - "Ticket {id} stands at priority {value}"
      - "Checked ticket {id}, priority {value}"
      - "Priority of ticket {id}: {value}"
  reopened:
    message:
      - "The {keyword} problem is back, so I reopened ticket {value}."
      - "[Sorry|Bad news], the {keyword} fix didn't hold. See ticket {value}."
      - "The {keyword} fault, ticket {value}, is open again. Could you take another look?"
    note:
      - "Reopened ticket {value}, {keyword} fault is back"
      - "{keyword:cap} fix did not hold, ticket {value}"
      - "Repeat {keyword} fault, see ticket {value}"
  fixed: &fixed
    message:
      - "The {keyword} [problem|fault] is [fixed|sorted out|taken care of] and ticket {value} is resolved."
      - "[Good news|All clear], [you can cross|go ahead and take] the {keyword} [fault|repair] off [your|the] list. [That was|It was] ticket {value}."
      - "Ticket {value} is resolved. [Tell me|Let me know] if the {keyword} [trouble|problem] [comes back|returns]."
    note:
      - "Ticket {value} resolved, {keyword} fault fixed"
      - "{keyword:cap} repair done under ticket {value}"
      - "Off the list: {keyword} fault, ticket {value}"
  fixed_in_public:
    <<: *fixed
    post:
      - "Our {keyword} trouble is fixed. Thanks for bearing with us at {org}!"
      - "One less gremlin before the {event}: the {keyword} problem is solved."
      - "Back to normal at {org} after a [stubborn|pesky] {keyword} fault."
