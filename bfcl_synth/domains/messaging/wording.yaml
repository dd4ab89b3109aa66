# The opening, the asides, and the news that messaging gives other classes.
lines:
  opening:
    terse:
      - "[Catching up|Checking in] on {subject}."
      - "Loose ends [on|around] {subject}."
      - "{org} team chat, [topic is|re] {subject}."
      - "[Coordinating|Running] {subject} [today|this week]."
      - "Back from [leave|a trip]; {subject} needs [chasing|attention]."
      - "[Short|Low] on time for {subject}."
    chatty:
      - "I've been away from {org} for a few days and I'm [catching up with|chasing] people about {subject}."
      - "Somehow I [ended up|wound up] in charge of {subject}, and keeping everyone [in the loop|informed] is half the job."
      - "We're [only a small|a busy little] {trade}, so {subject} has [all of us|everybody] running in different directions."
      - "I woke up [at three|early] [thinking|fretting] about {subject}, so I'm getting organized while the coffee brews."
      - "Half the team is [working from home|out and about] today, which makes {subject} [tricky|a puzzle] to coordinate."
      - "It feels like {subject} is [finally|slowly] coming together, [knock on wood|fingers crossed]."
    formal:
      - "I am [coordinating|overseeing] {subject} on behalf of {org}."
      - "Several [arrangements|details] concerning {subject} [remain unconfirmed|are still outstanding]."
      - "I [have been asked|am expected] to report on {subject} [tomorrow|on Friday] and am putting my correspondence in order."
      - "Communication about {subject} has been [uneven|somewhat scattered], which I [intend|mean] to remedy."
      - "My colleagues at {org} [rely|depend] on me for instructions regarding {subject}."
      - "Responsibility for {subject} [passed|fell] to me [last month|some weeks ago]."
    hurried:
      - "between meetings and {subject} is [a mess|all over the place]."
      - "on the [train|bus] trying to [sort out|wrangle] {subject}."
      - "[phone's|battery's] nearly dead and i'm still chasing {subject}."
      - "[swamped|slammed] at {org} with {subject} today."
      - "[two|ten] minutes to deal with {subject} before my next call."
      - "totally [forgot|spaced] about {subject} until just now."

  # The account is the user's name or their id.
  signed_out:
    leads: true
    anyone:
      - "I'm [signed|logged] out of [chat|messaging], so [log|sign] me in as {account} first."
      - "[Sign|Log] me in to [chat|messaging] as {account} first."
    terse:
      - "Log in to chat first, as {account}."
      - "[Signed|Logged] out of messaging. Sign in as {account}."
      - "[No|Expired] chat session; [use|log in as] {account}."
      - "Sign in to [chat|the workspace] as {account} [first|beforehand]."
      - "Not logged in to messages. [Sign|Log] me in as {account}."
      - "Workspace [dropped me|timed out]. Log me back in as {account}."
    chatty:
      - "The chat app [threw|kicked] me out [after an update|this morning], so sign me back in as {account}."
      - "I haven't opened our team chat [on this device|all day], so you'll [want|need] to log in as {account}."
      - "[One snag|Small hitch]: I'm not signed in to messaging, so you'll have to log me in as {account}."
      - "The workspace [keeps forgetting me|has forgotten me again], so [please |]log me in first; I'm {account}."
      - "I signed out of chat [last night|over the weekend] for some peace, so get me back in as {account}, [would you|please]."
      - "My messages are logged out [since I switched phones|for some reason], so sign me in as {account} first."
    formal:
      - "I am not [currently|at present] signed in to the messaging workspace, so please log me in as {account}."
      - "Please first [log|sign] me in to messaging as {account}, [as|since] my session has ended."
      - "My messaging session has [expired|lapsed], so kindly sign in as {account} beforehand."
      - "The workspace has [signed|logged] me out, so please sign me in again as {account}."
      - "As I was signed out of our chat [system|service] earlier, you will need to [authenticate|log in] as {account}."
      - "My messaging account, {account}, is signed out [at the moment|at present]; please sign in to it first."
    hurried:
      - "chat [logged|signed] me out, get me back in as {account}."
      - "sign me in to [messages|chat] first [as|under] {account}."
      - "not logged in to the workspace [yet|rn], go in as {account}."
      - "chat session [died|expired] so log in as {account}."
      - "you'll have to log me [back |]in to messaging as {account}."
      - "[got booted from|locked my phone and lost] chat, sign in as {account} [first|before anything]."
    reply: ["You're signed in as {account}.", "I logged you in to messaging as {account}."]

  unsure_of_session:
    leads: true
    anyone:
      - "Check [if|whether] I'm [still |][signed|logged] in to [chat|messaging]. If not, [log|sign] in as {account}."
      - "My chat session [may|might] have [ended|expired], so check, and [sign|log] me in as {account} if it has."
    terse:
      - "[Check|Verify] chat login status first. If [logged|signed] out, log in as {account}."
    chatty:
      - "I [never know|can't tell] if the workspace still has me logged in, so [do check|have a look] first, and sign in as {account} if it doesn't."
    formal:
      - "Please [confirm|verify] my messaging login status beforehand and, should I be signed out, log in as {account}."
    hurried:
      - "[no idea|not sure] if i'm logged in to chat so check first, if not sign me in as {account}."
    reply:
      - "<signed_out?You were signed out, so I logged you in as {account}.|You were still signed in.>"
      - "<signed_out?Your chat session had ended, and I signed you back in.|Your chat session was still active.>"

news:
  asked:
    note:
      - "Wrote to {to} today, ref {value}"
      - "Awaiting a reply from {to}, ref {value}"
      - "Messaged {to} about {subject}, ref {value}"
  joined:
    message:
      - "{name} has joined the workspace as {value}. [Please say hello.|Do introduce yourself.]"
      - "You can now reach {name} here as {value}."
      - "I've added {name} as {value}. Could you [show them around|bring them up to speed]?"
    post:
      - "A [warm|big] welcome to {name}, the newest face at {org}!"
      - "{name} has joined us just in time for the {event}. Say hello!"
      - "The {org} team just grew by one. Glad you're here, {name}!"
    note:
      - "{name} added to the workspace as {value}"
      - "New contact: {name}, {value}"
      - "{name} is on chat as {value}"
    ticket:
      - {title: "Set up accounts for {name}", description: "New hire, listed in the workspace as {value}"}
      - {title: "Door key needed for {name}", description: "Already in the team chat as {value}"}
      - {title: "Onboarding for {name}", description: "Please give {value} access to the shared drive"}
  detail:
    message:
      - "[In case you need it|For your records], the {detail} is {value}."
      - "I have the {detail} down as {value}. Does that match yours?"
      - "You asked about the {keyword}: the {detail} is {value}."
    note:
      - "{detail:cap}: {value}"
      - "The {detail} for {subject} is {value}"
      - "Per my chat history, the {detail} is {value}"
    ticket:
      - {title: "Verify the {detail}", description: "My messages say {value} but I have no paperwork"}
      - {title: "{keyword:cap} details missing from our records", description: "Please enter the {detail} as {value}"}
      - {title: "Written confirmation needed for the {keyword}", description: "The {detail} should be {value}"}
  cost:
    message:
      - "[Heads up|For the budget], the {detail} is ${value}."
      - "The {detail} comes to ${value}. Are you [OK|happy] with that?"
      - "Please add the {detail} to the books: ${value}."
    note:
      - "{detail:cap}: ${value}"
      - "Budget line for the {keyword}, ${value}"
      - "Remember the {detail} of ${value}"
    ticket:
      - {title: "Approve the {detail}", description: "Sign-off needed on ${value} for {subject}"}
      - {title: "Record the {detail}", description: "Please enter ${value} in this month's accounts"}
      - {title: "Finance query about the {keyword}", description: "Is ${value} in line with what we agreed?"}
