# Only a look-up gives these codes.
invented:
  RMS: Rivermist
  SBK: Stonebrook
  MPC: Maplecrest
  SVP: Silverpine
  SHD: Shadowridge
  SSV: Sunset Valley
  OKD: Oakendale
  WLB: Willowbend
  CRH: Crescent Hollow
  ATV: Autumnville
  PHV: Pinehaven
  GFD: Greenfield
# A teacher knows these cities, and may know another airport for them, so the user gives the code.
real:
  SFO: San Francisco
  LAX: Los Angeles
  JFK: New York
  ORD: Chicago
  BOS: Boston
  LHR: London
  CDG: Paris
  PEK: Beijing
  HKG: Hong Kong
  HND: Tokyo
  CIA: Rome
unserved: [AMS, ATL, BCN, DEN, DUB, FRA, GRU, ICN, LIS, MEX, MIA, SEA, SIN, SYD, YVR, ZRH]

# `step` is a round amount that is worth about a dollar or two.
currencies:
  - {code: EUR, name: euros, step: 1, airports: [CDG, CIA]}
  - {code: GBP, name: British pounds, step: 1, airports: [LHR]}
  - {code: JPY, name: Japanese yen, step: 100, airports: [HND]}
  - {code: RMB, name: Chinese yuan, step: 10, airports: [PEK]}
  - {code: CAD, name: Canadian dollars, step: 1}
  - {code: AUD, name: Australian dollars, step: 2}
  - {code: INR, name: Indian rupees, step: 100}
  - {code: BRL, name: Brazilian reais, step: 5}
  - {code: MXN, name: Mexican pesos, step: 20}

# Templates for the parts of a sentence that moves share.
phrases:
  work_purpose:
    - the {event}
    - the {event}
    - a [site visit|contract review|pricing meeting|quality audit] [at|with] {vendor}
    - a [workshop|planning session|partner meeting] on the {project}
    - a meeting with {vendor} about {good}
  own_purpose:
    - my [cousin's|sister's|old roommate's|nephew's|best friend's] [wedding|graduation|housewarming]
    - my [mother's|uncle's|grandfather's|godmother's] [birthday|retirement party]
    - a [family|college|choir|rowing club] reunion
    - a [half marathon|chess tournament|pottery course|jazz festival|hiking week|birding weekend]
  real_airport: ["{code}", "{name} ({code})"]
  cabin: ["{cabin}<plain?| class>", "{cabin} class"]

  card_by_id: ["[my|the] card saved as {id}", "[my|the] saved card ({id})", "my card on file ({id})"]
  card_by_digits:
    - "[my|the] card ending [in |]{digits}"
    - "[my|the] [saved |]card that ends in {digits}"
    - "[the|my] [credit |saved |]card ending {digits}"
  card_of_org: ["the [company|business] card for {org}", "the {org} [company |business |]card"]
  # Other people's cards are on the account too, so the user has to have given their name.
  card_richer:
    - "whichever of my [own |two |]cards has [more available|the higher balance|more money on it]<named?| ([I'm|they're under|look for] {traveler})>"
  card_lasting: ["whichever of my [own |two |]cards expires [last|later]<named?| ([I'm|they're under|look for] {traveler})>"]
  card_again:
    - "the same card [as before|again]"
    - "the card [you|we] [used|charged|paid with] [before|earlier]"
    - "the card [we've|you've] been using"
  card_charged: ["the card [you|we] [charged|paid with|used]"]
  card_new: ["[my|the] new card", "<told?the card [we|you] [added|registered]|[that|this] new card>", "<told?the card I had you add|that new card>"]
  card_of_booking:
    - "[the card that|whichever card] [paid for|covered] the [flight|ticket|booking]"
    - "the same card as the [flight|ticket|fare|booking]"
    - "the card [the|my] [airfare|ticket|fare] [went on|is on]"

  booking:
    - "<sole?<fresh?that [flight|booking]|my <shared?{month} booking to {city}|{city} booking>>|[my|the] <shared?{month} flight to {city}|{city} flight>>"
    - "<sole?<fresh?[that|this] [ticket|reservation]|my <shared?{month} >ticket to {city}>|[my|the] <shared?{month} >flight to {city}>"
  pending_booking: ["[the|my] new [flight|booking|ticket|reservation]"]
  earlier_booking:
    - "my {month} {year} [flight|ticket|trip] to {city}"
    - "the {city} [flight|ticket] I [booked|have|bought] for {month} {year}"
    - "my [existing|upcoming] flight to {city} in {month} {year}"
  only_quote: ["the [flight|seat|ticket] you [priced|quoted]", "the {cabin} [seat|ticket] you [priced|found|quoted]"]
  cabin_quote: ["the {cabin} [option|seat|ticket]"]
  cheaper_quote: ["{cabin} on the cheaper [day|date|of the two days]", "the {cabin} seat on whichever day [costs less|was cheaper]"]

  balance_label:
    - the <new?new card's|card> balance
    - the balance on <new?the new|that> card
  balances_label: ["my two card balances", "my [cards'|card] balances"]
  premium_share: ["{percent}% of the [fare|ticket price]"]
  in_dollars: ["{amount:money}"]
  in_currency:
    - "the [US dollar|USD] [equivalent|value] of {amount:num} {currency}"
    - "whatever {amount:num} {currency} [is|comes to] in [US dollars|USD]"
    - "{amount:num} {currency} [converted to|in] [US dollars|USD]"
  policy: [trip cancellation, medical, baggage, comprehensive, flight delay, missed connection, trip interruption, basic]
  expense:
    - the [hotel|guesthouse|apartment] [deposit|bill]
    - the [rental car|airport transfer|rail pass]
    - <work?the [meeting room|team dinner|interpreter]|the [group dinner|guided tour|group gift]>

  # Whole clauses, lower case, with no full stop.
  reason_to_cancel:
    - "[the|our] plans [fell through|have changed|are off]"
    - I [can't|won't be able to] get away [then|that week|on that date]
    - "{colleague} [needs me here|is away and I have to cover] that week"
    - I've [decided|arranged] to [drive|take the train|get a ride] instead
    - I have [a hospital appointment|jury duty|a deadline on the {project}|exams] that week
  reason_to_move:
    - "{colleague} needs me here [a bit|a little|slightly] longer"
    - "[the schedule|the agenda|my calendar] has [slipped|shifted|been reshuffled]"
    - I have [a dentist's appointment|a delivery|an inspection] that [day|morning]
    - I [misread|mixed up|double-booked] the dates
  reason_to_upgrade:
    - my [back|knee|hip] has been [acting up|sore|giving me trouble]
    - I [need|want] to [arrive rested|sleep on the way|work on the plane]
    - <work?{colleague} has [approved|signed off on] a better seat|I've decided to treat myself>
  reason_to_downgrade:
    - "[money is|things are] tighter than I [thought|expected]"
    - <work?{colleague} [says|thinks] the fare is too high|I'd rather spend the money on the hotel>
  support_message:
    - Please [note|arrange|add] a [vegetarian|gluten-free|kosher|nut-free|halal] meal [for me|on this flight].
    - "[Could|Can] I [have|get] [an aisle|a window|an exit row] seat [near the front|on this flight|if one is free]?"
    - I [need|would like] [wheelchair assistance|help with my bags|an escort to the gate] [at departure|on the day].
    - "[Can|May] I [check|bring] [a folding bike|a guitar|two extra bags|a poster tube|a stroller] on [this|my] flight?"
    - My confirmation email [never arrived|went missing|was blank]. Please [resend it|send another].
    - Please confirm the [baggage allowance|check-in deadline|change fee] for [this|my] [ticket|fare].
    - Please [add|attach] [loyalty|frequent flyer] number {number} to [this|my] [booking|reservation].
    - <work?Please [put|show] {org} as the billing name on my receipt.|I am bringing [a cat|a small dog]. What paperwork do you need?>
