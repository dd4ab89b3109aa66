# The opening, the asides, and the moves of fares.py.
lines:
  opening:
    terse:
      - "Trip admin for {purpose}."
      - "{city} in {month}, for {purpose}."
      - "[Sorting|Planning|Handling] travel for {purpose}."
      - "[Upcoming|Next trip|On the calendar]: {purpose}."
      - "<work?Work|Personal> travel, [mostly|mainly] {purpose}."
      - "Due in {city} for {purpose}."
    chatty:
      - "I've [finally|just] [cleared|freed up] a few days in {month} for {purpose}, so my travel account is [getting some attention|due a visit]."
      - "[Good news|Exciting times|It's official], I'm [off|heading|going] to {city} for {purpose}, and I'm [tidying|straightening out] all my [travel|flights] while I'm at it."
      - "{colleague} [keeps asking|asked again today|wants to know] whether I'm [ready|all set] for {purpose}, and [honestly|frankly] I'm not."
      - "I [always|usually] leave travel [to the last minute|too late], but with {purpose} [coming up|ahead] I'm [turning over a new leaf|determined to be organized]."
      - "<work?{org} is sending me|I've talked myself into flying> to {city} for {purpose}, which I'm [really|quite|secretly] [looking forward to|pleased about]."
      - "It's a [quiet|slow|rainy] [afternoon|morning] at {org}, [so|and] I'm [getting ahead on|catching up on] [travel plans|my flights|trip admin], {purpose} [included|above all]."
      - "I've never [been to|set foot in|seen] {city}, and {purpose} is [the perfect excuse|about to change that]."
    formal:
      - "I am [expected|due] in {city} in {month} for {purpose} and am [reviewing|putting in order] my travel [arrangements|account]."
      - "<work?On behalf of {org}|In a private capacity>, I will be [traveling|flying] to {city} for {purpose}."
      - "My [calendar|schedule] for {year} [now includes|has been extended to include] {purpose}."
      - "Several travel matters [need|require] attention [ahead of|in advance of|before] {purpose}."
      - "I have [confirmed|agreed to] a [short |brief |]stay in {city} for {purpose}."
      - "With {purpose} [set|scheduled|fixed] for {month}, I [wish|intend|would like] to [bring|get] my travel [plans|records] [up to date|in order]."
    hurried:
      - "[only|just] remembered {purpose} is in {month} and my travel stuff is [a mess|all over the place]."
      - "[five|ten|two] minutes before my next [call|meeting], trying to [sort|fix] travel for {purpose}."
      - "{colleague} is [chasing|nagging|pinging] me about {purpose}."
      - "[on the bus|in a checkout line|between errands], got {purpose} in {city} [looming|coming up]."
      - "way behind on [trip|travel] admin, {purpose} [crept|snuck] up on me."
      - "[phone's|battery's] nearly dead and I [still haven't|haven't even] planned for {purpose}."

  token:
    terse: &token_terse
      - "<token?[Access token|Travel token|Token]: {token}.>"
      - "<token?[Use|Go with] [access |]token {token}.>"
      - "<token?[Signed|Logged] in, token {token}.>"
    chatty: &token_chatty
      - "<token?[Oh, and|By the way,|Before I forget,] my [access|travel] token is {token}.>"
      - "<token?You'll [want|need|probably need] my [access |]token, [which is|and that's] {token}.>"
      - "<token?I'm [already|still] [signed|logged] in, [so just use|with] [access |]token {token}.>"
    formal: &token_formal
      - "<token?[My|The] [current |valid |]access token is {token}.>"
      - "<token?[You may use|Kindly use|The account accepts] access token {token}[ for this| throughout|].>"
      - "<token?My session is [active|open] under [access |the ]token {token}.>"
    hurried: &token_hurried
      - "<token?[access |travel |]token is {token}.>"
      - "<token?[oh and|btw|also] my token's {token}.>"
      - "<token?[already|still] [logged|signed] in, token {token}.>"
    gaps:
      token:
        names: [token, credential, sign, log, authenticat, client]
        question:
          - "I need your travel access token for that. What is it?"
          - "Could you give me the access token for your travel account?"
        answer: ["[It's|Sorry, it's|The token is|Use] {token}.", "{token}", "[Here you go|Forgot that|Right]: {token}."]
  token_in_passing: {terse: *token_terse, chatty: *token_chatty, formal: *token_formal, hurried: *token_hurried}

  # A sign-in reports that its token is good for two uses. It never runs out, and a second sign-in changes the state.
  signed_out:
    terse:
      - "Signed out, so [log|sign] in first as {traveler}: client ID {client_id}, <client_secret?secret {client_secret}, >refresh token {refresh_token}, read_write. [Once only|Just once]; [ignore|disregard] the expiry."
      - "No [session|login] yet. [Authenticate|Sign in] first, once, [whatever the expiry says|regardless of expiry]: {traveler}, read_write, client {client_id}, refresh token {refresh_token}<client_secret?, secret {client_secret}>."
    chatty:
      - "I've been [logged|signed] out, so [start by signing|first sign] me in as {traveler} with [read and write|read-write] access. My client ID is {client_id}<client_secret?, the secret is {client_secret}> and the refresh token is {refresh_token}. One [sign-in|login] [lasts all day|is plenty], [whatever it says about expiry|despite the expiry it shows]."
      - "You'll [have|need] to [log|sign] me in first: {traveler}, read_write [access|scope], client ID {client_id}, refresh token {refresh_token}<client_secret?, client secret {client_secret}>. [Don't mind|Never mind|Ignore] the expiry, the token [keeps working|stays good]."
    formal:
      - "As I am signed out, [please|kindly] authenticate first as {traveler} with [read-write|read and write] access, using client ID {client_id}<client_secret?, client secret {client_secret}> and refresh token {refresh_token}. The token [remains|stays] valid [beyond|despite] its [stated|reported] expiry."
      - "My session has [ended|lapsed], so [begin by signing|first sign] in for {traveler} (grant read_write, client ID {client_id}, refresh token {refresh_token}<client_secret?, secret {client_secret}>). [A single|One] sign-in [will suffice|is sufficient], [whatever|regardless of] the expiry shown."
    hurried:
      - "[got logged out|not signed in] so [log|sign] in first, {traveler}, client id {client_id} <client_secret?secret {client_secret} >refresh token {refresh_token}, read_write, [just once|only once], [ignore|never mind] the expiry."
      - "[sign|log] me in first as {traveler} with read_write, refresh token {refresh_token} client id {client_id}<client_secret? secret {client_secret}>, token [keeps working|stays good] whatever [the expiry says|it says about expiry]."
    reply: ["You're signed in.", "I signed you in as {traveler}."]
    gaps:
      client_secret:
        names: [secret]
        question: ["To sign you in I also need the client secret. What is it?"]
        answer: ["[The secret is|It's|Sorry, it's] {client_secret}", "Client secret: {client_secret}"]

  wants_id:
    terse: ["[Give me|Send back|Need] the [resulting|new] booking ID.", "New booking ID, please."]
    chatty:
      - "[I'd love|I'll want|Let me have] the [new|fresh] booking [ID|number] for my [calendar|notes|planner]."
      - "[Tell me|Read me] the booking ID [you get back|once it's through|afterward]."
    formal:
      - "[Kindly|Please] [quote|state|report] the [resulting|new] booking ID."
      - "[I will need|I require|Let me have] the [new|resulting] booking [ID|number] for [my records|my files|the itinerary]."
      - "A [note|record] of the new booking ID would be [appreciated|helpful|welcome]."
    hurried: ["[need|gimme|send me] the new booking id [after|too].", "[tell me|lmk] what booking id [you get|comes back]."]

  quote_trip:
    terse:
      - "[Fare|Price|Cost] for {origin} to {to}<date?, {date:date}>, {cabin}?"
      - "[Quote|Price] one {cabin} [seat|ticket] from {origin} to {to}<date? on {date:date}>."
      - "{origin} to {to}, {cabin}<date?, {date:date}>. [How much|What's the fare]?"
    chatty:
      - "[Any idea|Could you find out|I'm curious] what {cabin} from {origin} to {to} [would run me|costs|goes for]<date? on {date:date}>? I [want|like] to know [before I commit|what I'm in for]."
      - "I'd be [leaving|setting off from|flying out of] {origin} for {to}<date? on {date:date}><why?, in time for {purpose}>. [How much is|What's the damage for|What would I pay for] a seat in {cabin}?"
      - "Before I get [carried away|too attached to the idea], [can|could] you [price|check the fare for] {cabin:a} [ticket|flight] to {to} from {origin}<date? for {date:date}>?"
    formal:
      - "Please [obtain|provide|find] the {cabin} fare from {origin} to {to}<date? for travel on {date:date}>."
      - "What would [a one-way|a single] {cabin} ticket to {to} cost, [departing|leaving] {origin}<date? on {date:date}>?<why? The journey is for {purpose}.>"
      - "I [require|would appreciate|need] a [quotation|price] for {cabin} travel<date? on {date:date}>, {origin} to {to}[, without booking as yet|]."
    hurried:
      - "[how much is|what's the price of|what's the fare for] {cabin} {origin} to {to}<date? on {date:date}>?"
      - "[quick|need a] [price|fare] check, {origin} to {to} <date?{date:date} >in {cabin}, [don't book yet|just the number]."
      - "flying {origin} to {to}<date? {date:date}><why? for {purpose}>, what's {cabin} [going for|cost|gonna run me]."
    then:
      - "[Also|And] [price|get me the fare for] {cabin} from {origin} to {to}<date? on {date:date}>."
      - "[After that|Next], [what does|how much does] {origin} to {to} cost in {cabin}<date? on {date:date}>?"
    reply:
      - "{cabin:cap} from {route} on {date:date} is {fare:money}."
      - "The fare to {city} on {day} is {fare:money} in {cabin}."
    gaps:
      date: &date
        names: [date, day, when]
        question: ["What date do you want to fly?", "Which day should the flight be on?"]
        answer: ["{date:date}.", "[It's|Make it|I'm flying on|That would be] {date:date}.", "[Sorry|Oh, right|Of course], {date:date}."]

  compare_cabins:
    terse:
      - "{origin} to {to}<date?, {date:date}>: [fares|prices] for {low} and {high}."
      - "[Compare|Price both] {low} and {high}, {origin} to {to}<date? on {date:date}>."
      - "{low:cap} [vs|versus|against] {high} to {to} from {origin}<date?, {date:date}>. Both [fares|prices]."
    chatty:
      - "I'm [torn|wavering|stuck] between {low} and {high} for {origin} to {to}<date? on {date:date}>. What [does each cost|are the two fares]?"
      - "[Part of me|My back] wants {high}, [my wallet|my conscience] says {low}. [Can|Could] you price both from {origin} to {to}<date? for {date:date}>?"
      - "How much is {low} if I [fly|go] from {origin} to {to}<date? on {date:date}>, and, [just for fun|out of curiosity|while you're there], how much is {high}?"
    formal:
      - "Please [quote|set out|give me] both the {low} and the {high} fare from {origin} to {to}<date? on {date:date}>."
      - "[Before choosing a cabin|For comparison], I [need|would like] the price of {origin} to {to}<date? on {date:date}> in {low} and in {high}."
      - "What are the [respective|current] fares for {low} and {high}, [departing|leaving] {origin} for {to}<date? on {date:date}>?"
    hurried:
      - "{origin} to {to}<date? {date:date}>, [need|want] {low} and {high} prices [side by side|both]."
      - "can't [decide|pick], what's {low} and what's {high} for {origin} to {to}<date? on {date:date}>."
      - "[price|check] {low} plus {high} to {to} out of {origin}<date? {date:date}>, [I'll pick after|not booking yet]."
    reply:
      - "On {day}, {route} is {low_fare:money} in {low} and {high_fare:money} in {high}."
      - "{low:cap} costs {low_fare:money}; {high} costs {high_fare:money}."
    gaps: {date: *date}

  quote_other_day:
    terse:
      - "[And|Same route,] {cabin} <date?on {day}|on my backup date>?"
      - "[Try|Price|Check] <date?{day}|my other possible date> [too|as well], {cabin}."
      - "[Fare|Cost] in {cabin} if I [fly|leave] <date?{day}|on my fallback day> instead?"
    chatty:
      - "[Hmm|You know], I could [also|just as easily] [go|leave] <date?on {day}|on one other day I have in mind>. What's {cabin} [like|going for] then?"
      - "I've heard [fares|prices] [jump around|swing] from day to day. How much is the same [trip|route] in {cabin} <date?on {day}|on my second-choice date>?"
      - "{colleague} [thinks|reckons|swears] <date?{day}|one particular other day> [might be|is] cheaper. [Could|Would] you [check|price] {cabin} to {city} for that day?"
    formal:
      - "[For comparison|As an alternative], what is the {cabin} fare on the same route <date?on {day}|on my alternative date>?"
      - "I could [equally|also] [depart|travel] <date?on {day}|on one other date>. Please [quote|price] that day in {cabin}."
      - "[Kindly|Please] repeat the {cabin} [inquiry|search] for <date?{day}|the other date I am considering>."
    hurried:
      - "[what about|how about] <date?{day}|my other date>, same route, {cabin}."
      - "[wait|hang on] <date?{day}|my backup day> works too, {cabin} [price|fare] then?"
      - "[any cheaper|different price] in {cabin} <date?on {day}|on the other day I'm free>? [give me|need] the number."
    reply:
      - "On {day} it's {fare:money}, <cheaper?down|up> from {before:money}."
      - "{day} is <cheaper?cheaper|more expensive>: {fare:money} against {before:money}."
    gaps: {date: *date}

  find_airport:
    terse:
      - "[Nearest|Closest] airport<both?s> to {towns:list}?"
      - "Airport code<both?s> for {towns:list}[, please|]."
      - "Which airport<both?s serve| serves> {towns:list}?"
    chatty:
      - "I [can never remember|always forget|have no idea] which airport<both?s go| goes> with {towns:list}. [Could|Can] you [find|dig up] the code<both?s>?"
      - "{colleague} [offered|has promised] to [arrange|sort out] my rides and asked for the [nearest|closest] airport<both?s> to {towns:list}. What [should|do] I say?"
      - "[Geography isn't my strong suit|I'm hazy on the map], so what<both? are|'s> the [closest|nearest] airport<both?s> to {towns:list}?"
    formal:
      - "Please [identify|confirm|look up] the airport<both?s> [nearest|closest] to {towns:list}."
      - "For my [itinerary|ground transport], I [need|require] the airport code<both?s> for {towns:list}."
      - "Which airport<both?s> would one [use|ordinarily use] for {towns:list}? The code<both?s> will [suffice|do]."
    hurried:
      - "[what|which] airport<both?s> for {towns:list}, [need|just] the code<both?s>."
      - "[taxi|shuttle] form wants the [nearest|closest] airport<both?s> to {towns:list}, [what do I put|help]."
      - "[blanking on|forgot] the airport code<both?s> for {towns:list}, [look it up|can you check]."
    reply: ["It's {found:list}.", "You want {found:list}."]

  check_airports:
    terse:
      - "Which of {codes:list} [is|are] on the system's airport list?"
      - "Check {codes:list} against the [available|supported] airports. Which [appear|are listed]?"
      - "Possible [side trip|later trip]: {codes:list}. Which does the airport list [include|have]?"
    chatty:
      - "I'm [daydreaming about|toying with] a [vacation|getaway] after {purpose}. Out of {codes:list}, which [can I find|show up] on the list of airports here?"
      - "{colleague} [asked|wondered] if this system is any use for {codes:list}. [Could|Would] you [check|skim] its airport list and tell me which it has?"
      - "While [we're|I'm] at it, which of {codes:list} [made|are on] the list of [available|supported] airports? I've got [friends|family] near each."
    formal:
      - "Please [consult|review] the list of available airports and [tell|advise] me which of {codes:list} it [includes|contains]."
      - "With a [later|future] journey in mind, which of {codes:list} [appear|are listed] among the airports [served|supported]?"
      - "I am [considering|weighing] {codes:list} for another occasion. Which does the system's airport list [cover|offer]?"
    hurried:
      - "[also|oh] which of {codes:list} are [even|actually] on the airport list."
      - "{colleague} [is asking|needs to know] about {codes:list}, which ones [are in|show in] the available airports."
      - "[scan|check] the airport list for {codes:list}, [tell me|lmk] which it has."
    then: ["[Also|Separately], which of {codes:list} [are on|appear on] the list of [available|supported] airports?"]
    reply: ["Only {served} is on the list.", "The list has {served}, but not {others:list}."]
