news:
  quoted:
    message:
      - "{cabin:cap} to {city} on {day} is ${value}. [Thoughts|Sound reasonable|Any objection]?"
      - "[Checked|Priced] the {city} flight for {day}: ${value} in {cabin}."
      - "[FYI|Heads up], {cabin} to {city} on {day} [would cost|runs] ${value}."
    note:
      - "{route}, {day}, {cabin}: ${value}"
      - "[Fare|Quote] for {city} on {day} is ${value} in {cabin}"
      - "{city} airfare [estimate|quote], {cabin} on {day}: ${value}"
    post:
      - "[Eyeing|Pricing up] flights to {city} for {month}. [Any tips|What should I see|Where should I eat]?"
      - "{city} in {month} is [looking likely|on the table]. [Talk me into it|Who else is going]!"
      - "[Has anyone|Who has] flown {home} to {city} lately? [Planning a trip|Advice welcome]."

  booked:
    message:
      - "[Flight|Seat] to {city} is booked for {day}, [ref|reference|confirmation] {value}."
      - "I [fly|head] to {city} on {day} for {purpose}. [Ref|Confirmation] {value}."
      - "[All set|Confirmed] for {city}. [My confirmation is|The reference is] {value} if you need it."
      - "I'm [away|out|traveling] on {day}, flying to {city}, ref {value}."
    post:
      - "[Booked|Ticket bought]! [Off|Heading] to {city} in {month} for {purpose}."
      - "{city}, [see you|here I come] in {month}. [Coffee|Dinner|Bookshop] recommendations welcome!"
      - "<work?{org} is coming to {city}|Off to {city}> this {month}. [Say hello if you're around|Can't wait]!"
    note: &booking_note
      - "{day}: {route}, {cabin}, ref {value}"
      - "{city} flight [reference|confirmation]: {value}"
      - "Ref {value} - {home} to {city} on {day}"
    ticket:
      - title: "<work?Hotel needed in {city}|Cover needed on {day}>"
        description: "<work?I arrive {day}, flight ref {value}. Please arrange a room.|I am flying out that day, ref {value}.>"
      - title: "<work?Travel sign-off for {city}|Time off from {day}>"
        description: "Please approve my [absence|days away] for {purpose}. The flight reference is {value}."
      - title: "[Loaner laptop|Travel phone] for {city} trip"
        description: "Needed before I fly on {day}, ref {value}."

  booked_leg:
    message:
      - "I leave {home} for {city} on {day}, ref {value}."
      - "[Next|Second] flight is [sorted|confirmed]: {city} on {day}, ref {value}."
      - "[Expect me|I land] in {city} on {day}. The reference is {value}."
    post:
      - "First {home}, then {city}. {month} is [filling up|going to be busy]!"
      - "[Another|Second] flight booked for {month}. [Now for the packing|Let the countdown begin]."
      - "A few days in {home} before I fly to {city}. What [can't I miss|should I see]?"
    note: *booking_note

  rebooked:
    message:
      - "[Change of plan|Update]: I now fly to {city} on {day} in {cabin}, ref {value}."
      - "I [rebooked|replaced] the {city} flight. The new [reference|confirmation] is {value}."
      - "[Ignore|Forget] my old {city} booking, it's {value} now."
    note:
      - "{city} rebooked for {day}, {cabin}, new ref {value}"
      - "Replacement flight {route}, ref {value}"
      - "[Current|Latest] {city} reference: {value}"
    ticket:
      - {title: "Update itinerary for {city}", description: "My flight was rebooked as {value}. Please amend the travel calendar."}
      - {title: "Check refund after rebooking", description: "I rebooked my {city} flight under ref {value}. Please confirm only one charge stands."}
      - {title: "{city} transfer needs [changing|rechecking]", description: "I now travel on {day}, ref {value}."}

  canceled:
    message:
      - "I've canceled my {month} flight to {city}, ref {value}."
      - "{city} on {day} is off. The canceled [ref|reference] is {value}."
      - "No need to plan around my {city} flight, I [dropped|canceled] it. Ref was {value}."
    post:
      - "No {city} flight for me in {month} after all. [Next time|Another day]!"
      - "[Sadly|Well], my {month} flight to {city} is canceled. [Plans change|So it goes]."
      - "Sorry, {city}, I won't be [landing|flying in] on {day} after all."
    note:
      - "Canceled {value}: {route}, {day}"
      - "[Watch for|Check] refund on {city} flight, ref {value}"
      - "{city} flight in {month} canceled, ref {value}"
    ticket:
      - {title: "[Confirm|Track] refund for {city} flight", description: "I canceled my {city} flight, ref {value}. Please check that the money comes back."}
      - {title: "Remove {month} flight from the calendar", description: "I canceled the {city} flight, ref {value}."}
      - {title: "Canceled airfare to [reconcile|write back]", description: "Please [reverse|clear] the entry for my canceled {city} flight, ref {value}."}

  insured:
    message:
      - "The {city} flight is insured, policy {value}."
      - "I [took out|bought] {policy} coverage for {day}. [The policy is|Policy] {value}."
      - "[In case anything goes wrong|For emergencies], my travel policy is {value}."
    note:
      - "{policy:cap} insurance for {city}: {value}"
      - "Policy {value} covers the {day} flight"
      - "Travel policy {value}, {route}"
    ticket:
      - {title: "<work?Reimburse|File> travel insurance", description: "Policy {value} covers my {day} flight to {city}. Please <work?repay the premium|keep it with my emergency details>."}
      - {title: "Add policy to my travel record", description: "Please record {policy} policy {value} for the {city} trip."}
      - {title: "Insurance certificate [needed|request]", description: "I need a printed certificate for policy {value} before {day}."}

  asked_support:
    message:
      - "I've written to travel support about my {city} flight, ref {value}. [Waiting to hear back|No answer yet]."
      - "If travel support calls about {value}, that's my {city} flight."
      - "Support has my [request|question] for the {day} flight, ref {value}."
    note:
      - "[Chase|Follow up with] support on the {city} flight, ref {value}"
      - "Support contacted about {city} flight {value}"
      - "Awaiting reply from support on {day} flight, ref {value}"
    ticket:
      - {title: "[Chase|Follow up with] travel support", description: "My request on flight ref {value} needs an answer before {day}."}
      - {title: "Open request on {city} flight", description: "Support has only acknowledged my message about flight ref {value}."}
      - {title: "Airline reply [pending|outstanding]", description: "Please watch for a response about my {city} flight, ref {value}."}

  invoiced:
    message:
      - "The invoice for my {city} flight is in, payment ref {value}."
      - "[Look for|You'll see] payment {value} on the statement. It's my {day} flight."
      - "For the [books|records]: {city} airfare is under payment ref {value}."
    note:
      - "{city} invoice, {day}, payment ref {value}"
      - "Airfare {route}: payment ref {value}"
      - "[File|Keep] receipt {value} for the {month} flight"
    ticket:
      - title: "<work?Reimbursement for|Billing query on> {city} flight"
        description: "Please <work?reimburse|check the charge for> my {day} flight, payment ref {value}."
      - title: "<work?Expense claim|Receipt request>: {month} airfare"
        description: "The invoice for {route} shows payment ref {value}. <work?Please process the claim|I need an itemized copy>."
      - title: "Invoice [lacks|is missing] a tax breakdown"
        description: "The invoice for my {city} flight, payment ref {value}, shows only a total. Please [request|get] a full version."

  traced:
    message:
      - "[Mystery solved|Found it]: the {cost:money} charge is my flight, ref {value}."
      - "That {cost:money} on the statement is a flight of mine, ref {value}."
      - "No need to dispute the {cost:money}. It matches my flight, ref {value}."
    note:
      - "{cost:money} on statement = flight ref {value}"
      - "Airfare of {cost:money} matched to {value}"
      - "Reconciled: flight ref {value}, {cost:money}"
    ticket:
      - {title: "Unlabeled airfare on statement", description: "Please tag the {cost:money} charge as airfare, ref {value}."}
      - {title: "Receipt needed for {cost:money} charge", description: "It belongs to a flight of mine, ref {value}."}
      - {title: "Recode a card charge as travel", description: "The {cost:money} payment was for a flight, ref {value}."}

  expense:
    message:
      - "{expense:cap} works out to ${value}."
      - "[Converted|Checked] {expense}: ${value}. [OK with you|Seem fair]?"
      - "[Allow|Figure on] ${value} for {expense} in {city}."
    note:
      - "{expense:cap}: ${value}"
      - "{city} costs - {expense}, ${value}"
      - "Set aside ${value} for {expense}"

  stale_year:
    message:
      - "The travel system has our budget under fiscal year {value}. Is that [right|intended]?"
      - "[FYI|Heads up], the travel budget's fiscal year shows as {value}."
      - "Travel budget says fiscal {value}. Can you [take a look|double-check that]?"
    ticket:
      - {title: "Check travel budget fiscal year", description: "The travel system shows fiscal year {value}. Please confirm or correct it."}
      - {title: "Fiscal year [query|review] for travel", description: "Our budget is filed under fiscal {value}. Does it need rolling over?"}
      - {title: "Confirm year for travel claims", description: "Should claims really go against fiscal year {value}?"}
