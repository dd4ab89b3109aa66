# Openings, the asides that every move shares, and news.
lines:
  opening:
    terse:
      - "Numbers for {topic}."
      - "[Working on|Checking|Back to] {topic}."
      - "{topic:cap}, [quick sums|some arithmetic]."
      - "{org}, {topic}."
      - "[Sorting out|Going over] {topic} before the {event}."
      - "{colleague} [wants|needs] figures on {topic}."
    chatty:
      - "I've [finally|at last] got a quiet [hour|morning|afternoon] at {org} to [go through|untangle] {topic}."
      - "{colleague} [usually|normally] handles {topic}, but it's [landed on my desk|fallen to me] this [week|time]."
      - "Running {trade:a} involves far more [arithmetic|math] than anyone [warned|told] me, and today it's {topic}."
      - "With the {event} [coming up|around the corner], I [promised|told] {colleague} I'd get on top of {topic}."
      - "The {project} has [eaten|swallowed] my whole [week|month], so {topic} got [a bit|badly] neglected."
      - "I've [made coffee|cleared the table|shut the door] and I'm [determined|going] to make sense of {topic}."
      - "We had a long [talk|debate] about {topic} [over lunch|yesterday] and nobody had [real|actual] numbers."
    formal:
      - "I am [reviewing|preparing figures on] {topic} [for|on behalf of] {org}."
      - "{colleague} has [requested|asked for] a [written|short] summary of {topic}."
      - "[Ahead of|Before] the {event}, I [must|intend to] [settle|finalize] the figures for {topic}."
      - "Our [next|monthly] [management|planning] meeting will [consider|cover] {topic}."
      - "This [concerns|relates to] {topic} at {org}."
      - "I am [responsible|accountable] for {topic} and [have some figures to settle|need a few figures worked out]."
    hurried:
      - "{colleague} is [waiting on|chasing] me about {topic}."
      - "[meeting|call] about {topic} [in a few minutes|any minute now]."
      - "[totally|completely] forgot about {topic}."
      - "on my phone [between errands|in line], sorting out {topic}."
      - "{event} is [nearly here|so close|days away] and [i still haven't|i've not even|nobody's] [done|touched|looked at] {topic}."
      - "[squeezing|cramming] in {topic} before [i leave|lunch|we close]."

  by_calculator:
    terse:
      - "[Use|Please use] [a|the] calculator for [all of this|all my math]<rounding?, rounding [too|included]>."
      - "[I'll be quoting these|These get checked], so [always use|keep using] [a|the] calculator<rounding?, rounding too>."
      - "[No room for slips|Can't afford errors], so use [a|the] calculator [throughout|for everything]<rounding?, rounding included>."
      - "[Run|Put] all my [math|numbers] through [a|the] calculator<rounding?, rounding too>."
      - "[These go in the books|Has to be exact|Can't be off], so use [a|the] calculator throughout<rounding?, rounding too>."
    chatty:
      - "I've been [burned|caught out|embarrassed] by a wrong number before, so [please|let's] use [a|the] calculator for [everything|all of this]<rounding?, rounding included>."
      - "{colleague} [double-checks|goes over|rechecks] [everything|my numbers|all this], so [please use|let's use] [a|the] calculator [throughout|all the way]<rounding?, rounding included>."
      - "[Humor me|Do me a favor|Be a pal] and [use|grab] [a|the] calculator for all [my|the] [math|numbers]<rounding?, down to the rounding>."
      - "I'd [sleep better|feel safer|be happier] if you ran all [my|the] [math|numbers] through [a|the] calculator<rounding?, rounding too>."
      - "These [end up|go] in our [records|books], so [please|let's] use [a|the] calculator for all of them<rounding?, rounding included>."
    formal:
      - "[Please|Kindly] use [a|the] calculator [throughout|for all my figures]<rounding?, including for rounding>."
      - "[As|Since] the figures [may be audited|will be reviewed|go on file], [use|please use] [a|the] calculator throughout<rounding?, rounding included>."
      - "I would [prefer|ask|request] that you [use|rely on] [a|your] calculator for [all my figures|every figure]<rounding?, rounding included>."
      - "[Others will rely on|I must sign off on] these figures, so [please|kindly] use [a|the] calculator throughout<rounding?, including for rounding>."
      - "For [accuracy|safety's sake], please [do|work out] all the figures on [a|the] calculator<rounding?, rounding included>."
    hurried:
      - "use [a|the] calculator for [everything|all this]<rounding? incl rounding>, [can't afford a slip|has to be right]."
      - "[messed these up|got these wrong] last time so use [a|the] calculator for [everything|all of it]<rounding?, rounding too>."
      - "these go [in the books|on file] today so use [a|the] calculator [throughout|for all of it]<rounding?, rounding too>."
      - "[nobody's checking these|these go straight out] so [always use|keep using] [a|the] calculator<rounding?, rounding too>."
      - "run [everything|it all] through [a|the] calculator<rounding? including rounding>, [my brain's fried|i'm too tired to check]."

  from_now_on:
    terse: ["Same for any [other|later] math.", "Use it for [any other|the rest of my] math too.", "That goes for all my [math|numbers]."]
    chatty:
      - "[In fact|Actually], let's use it for any other math that [comes up|I throw at you]."
      - "I've [slipped up|been wrong] before, so keep it handy for [all|the rest of] my math."
      - "The same goes for any other [math|numbers] I [bring you|ask about], if you don't mind."
    formal:
      - "[Please|Kindly] do the same for any [further|other] calculations."
      - "The same applies to any [other|later] figures I [request|ask for]."
      - "I would [prefer|ask] that you use it for any [further|later] calculations as well."
    hurried: ["same for any other math [pls|i send].", "use it for [all|the rest of] my math too.", "that goes for all my [math|numbers] btw."]

  rounding:
    terse:
      - "<tool?[Have|Let] the calculator round|[Also round|And round]> {what} to {places}<feeds? first>."
      - "Round {what} to {places}<feeds? first><tool? with the calculator>."
    chatty:
      - "<tool?[Let|Have] the calculator round|[Go ahead and|Please] round> {what} to {places}<feeds? before you [go on|use it]|[ as well| for me|, too]>."
      - "I'd [like|love] <tool?the calculator to round {what}|{what} rounded> to {places}<feeds? before it's applied>."
      - "[Oh, and|And|Also,] <tool?use the calculator to >round {what} to {places}<feeds? [first|beforehand]>."
    formal:
      - "<tool?Use the calculator to round|Round> {what} to {places}<feeds? before [applying|using] it>."
      - "{what:cap} should be rounded to {places}<tool? on the calculator><feeds? [before it is applied|first]>."
      - "[Please|Kindly] round {what} to {places}<tool? with the calculator><feeds?, and [proceed|continue] from that amount>."
    hurried:
      - "<tool?[get|tell] the calculator to >round {what} to {places}<feeds? first| too>."
      - "round {what} to {places}<tool? on the calculator><feeds? first>."

news:
  order:
    message:
      - "The {vendor} order [comes to|works out at] ${value}. [OK to go ahead?|Shall I place it?]"
      - "[Costed|I priced up] the supplies for the {project}: ${value}."
      - "[Heads up|FYI], expect a bill of ${value} from {vendor}."
    note: ["{vendor} order: ${value}", "Supplies for the {project} costed at ${value}", "Expected invoice, {vendor}, ${value}"]
    ticket:
      - {title: "Purchase approval for {vendor}", description: "Please approve a supply order of ${value}."}
      - {title: "[Raise|Issue] a purchase order", description: "We need a PO for ${value} made out to {vendor}."}
      - {title: "Supplies for the {project}", description: "Requesting ${value} to pay {vendor}."}
  quote:
    message:
      - "{rival} can do {good} at ${value} a {pack}, which beats what we pay."
      - "[Worth|How about] switching our {good} to {rival}? They come out at ${value} per {pack}."
      - "Found cheaper {good}: ${value} a {pack} from {rival}."
    note: ["{rival}, {good}: ${value} per {pack}", "Cheaper {good} at {rival}, ${value}", "Unit price to beat for {good}: ${value}"]
    ticket:
      - {title: "Set up {rival} as a supplier", description: "They quote ${value} per {pack} for {good}."}
      - {title: "Review our {good} pricing", description: "{rival} is cheaper at ${value} a {pack}."}
      - {title: "Renegotiate with {vendor}", description: "Ask them to match ${value} on {good}."}
  claim:
    message:
      - "My {spending} receipts [add up|come] to ${value}. [Claim to follow.|Who signs that off?]"
      - "I'm ${value} out of pocket on the {project}, receipts on your desk."
      - "Expenses are [tallied|totaled]: ${value}."
    note: ["{spending:cap} receipts: ${value}", "To claim back: ${value}", "Out of pocket on the {project}, ${value}"]
    ticket:
      - {title: "Expense reimbursement", description: "Please repay ${value} in {spending} costs."}
      - {title: "{spending:cap} expenses for {me}", description: "Receipts total ${value} and are ready for review."}
      - {title: "Claim for the {project}", description: "I paid ${value} personally and would like it refunded."}
  statistic:
    message:
      - "[Ran|Checked] the numbers: {about} is {sign}{value}{unit}."
      - "For your [report|records], {about} [came to|works out at] {sign}{value}{unit}."
      - "[In case it helps|Since you asked], I get {sign}{value}{unit} for {about}."
    note: ["{about:cap}: {sign}{value}{unit}", "Calculated {sign}{value}{unit} for {about}", "For the report, {about} is {sign}{value}{unit}"]
  breach:
    message:
      - "[Heads up|Bad news], one of {about} hit {sign}{value}{unit}, {side} our limit of {sign}{limit}{unit}."
      - "Can you look into {about}? One is {side} the limit at {sign}{value}{unit}."
      - "{about:cap} went {side} the limit, with {sign}{value}{unit} at worst."
    note: ["Out of range in {about}: {sign}{value}{unit}", "{about:cap}: limit {sign}{limit}{unit}, worst {sign}{value}{unit}", "Follow up on the {sign}{value}{unit} outlier in {about}"]
    ticket:
      - {title: "Value {side} the limit", description: "One of {about} is {sign}{value}{unit}. Please investigate."}
      - {title: "Limit of {sign}{limit}{unit} breached", description: "The worst of {about} was {sign}{value}{unit}."}
      - {title: "Outlier needs review", description: "{about:cap} include {sign}{value}{unit}, against a limit of {sign}{limit}{unit}."}
  area:
    message:
      - "The {space} [measures|comes to] {value} square meters."
      - "We have {value} sq m to [play|work] with in the {space}."
      - "For the contractor: {space} floor is {value} square meters."
    post:
      - "{value} square meters of {space}, about to get a makeover."
      - "Tape measure out at {org}: {value} sq m of {space} to reinvent."
      - "What would you do with {value} square meters? Our {space} refit starts soon."
    note: ["{space:cap} floor: {value} sq m", "Measured the {space} at {value} square meters", "Area for the refit, {value} sq m"]
  flooring:
    message:
      - "{flooring:cap} for the {space} would [run|cost] us ${value}."
      - "Are we OK spending ${value} on {flooring}?"
      - "[Priced|Costed] the {space} floor: ${value} in {flooring}."
    note: ["{space:cap} {flooring}: ${value}", "Floor estimate ${value}, {flooring}", "Refit budget line, {flooring}, ${value}"]
    ticket:
      - {title: "New floor for the {space}", description: "Requesting ${value} for {flooring}."}
      - {title: "Approve {flooring} purchase", description: "Covering the {space} will cost ${value}."}
      - {title: "{space:cap} refit funding", description: "The {flooring} estimate is ${value}. Please sign off."}
  projection:
    message:
      - "At {percent}% the {fund} [reaches|grows to] ${value} in {years} years."
      - "If we leave the {fund} alone for {years} years we'd have ${value}."
      - "[Projection|Forecast] for the {fund}: ${value} after {years} years."
    note: ["{fund:cap} in {years} years: ${value}", "${value} projected at {percent}%", "Savings forecast, year {years}, ${value}"]
  shares:
    message:
      - "Split {parts} ways, {about} is ${value} each."
      - "Your [share|part] of {about} comes to ${value}. [No rush.|Whenever you can.]"
      - "[Could you|Please] send me ${value} toward {about}?"
    note: ["{parts} shares of ${value}", "Each person owes ${value} toward {about}", "To collect per head: ${value}"]
  installments:
    message:
      - "Over {parts} months, {about} would be ${value} a month."
      - "Can we [manage|afford] {parts} monthly payments of ${value} to cover {about}?"
      - "A payment plan for {about} works out at ${value} per month."
    note: ["{parts} payments of ${value}", "Monthly installment: ${value}", "Allow ${value} a month for {parts} months"]
    ticket:
      - {title: "Set up a payment plan", description: "Please schedule {parts} monthly payments of ${value} to cover {about}."}
      - {title: "New recurring payment", description: "${value} a month toward {about}, ending after {parts} months."}
      - {title: "Approve installments", description: "Requesting sign-off on ${value} monthly toward {about}."}
  headroom:
    message:
      - "[Good news|All fine], we'd still have ${value} in the {pot}."
      - "After {about}, ${value} of the {pot} is left."
      - "The {pot} covers {about} with ${value} to spare."
    note: ["Left in the {pot}: ${value}", "${value} of the {pot} unspent", "{pot:cap} headroom ${value}"]
  shortfall:
    message:
      - "We're ${value} short in the {pot}. [Any ideas?|Can we talk?]"
      - "{about:cap} would put the {pot} ${value} in the red."
      - "Can you find another ${value} for the {pot}?"
    note: ["{pot:cap} short by ${value}", "Overspend: ${value}", "Need ${value} more to cover costs"]
    ticket:
      - {title: "Top up the {pot}", description: "We are ${value} short of a planned expense."}
      - {title: "Budget overrun", description: "Please approve an extra ${value} for the {pot}."}
      - {title: "Extra funds needed", description: "Costs exceed the {pot} by ${value}."}
  set_aside:
    message:
      - "To cover {about} plus {cushion:a}, let's [set aside|plan on] ${value}."
      - "I'm budgeting ${value} for {about}, {cushion} included."
      - "[Pencil in|Please reserve] ${value} for {about}, to be safe."
    note: ["Set aside ${value} for {about}", "With {cushion}: ${value}", "Worst case ${value} including {cushion}"]
    ticket:
      - {title: "Reserve funds", description: "Please hold ${value} for {about} plus {cushion:a}."}
      - {title: "Spending approval", description: "Requesting up to ${value} for {about}, {cushion} included."}
      - {title: "Budget request from {me}", description: "With {cushion:a} on top of {about}, we need ${value}."}
  forecast:
    message:
      - "Paying the {each} bill {times} times [adds up|comes] to ${value}."
      - "For the forecast, [allow|put down] ${value} for {times} bills of {each}."
      - "{times} payments of {each} would cost us ${value} in all."
    note: ["{times} payments of {each}: ${value}", "Forecast spend ${value}", "Recurring cost, ${value} in all"]
  progress:
    message:
      - "{about:cap} is at {value}% of {yardstick}."
      - "Quick update: {about} comes to {value}% of {yardstick}."
      - "Against {yardstick}, {about} stands at {value}%."
    note: ["{value}% of {yardstick}", "{about:cap}: {value}% of {yardstick}", "Status against {yardstick}, {value}%"]
  mismatch:
    message:
      - "My {record} had {about} wrong by {sign}{value}{unit}. I'll fix it."
      - "{about:cap} differs from my estimate by {sign}{value}{unit}."
      - "Don't rely on my {record} for {about}, it's off by {sign}{value}{unit}."
    note: ["{record:cap} off by {sign}{value}{unit} on {about}", "Estimate missed {about} by {sign}{value}{unit}", "Correct {about} in the {record} by {sign}{value}{unit}"]
  conversion:
    message:
      - "Converted, {about} is {value}{unit}."
      - "In your units, {about} comes to {value}{unit}."
      - "You asked for {about}: {value}{unit}."
    note: ["{about:cap}: {value}{unit}", "Converted {about} to {value}{unit}", "{about:cap} equals {value}{unit}"]
