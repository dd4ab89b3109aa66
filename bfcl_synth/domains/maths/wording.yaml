# Openings, the asides that every move shares, and news.
lines:
  opening:
    terse:
      - "Numbers for {topic}."
      - "[Working on|Checking|Back to] {topic}."
      - "{topic:cap}, [quick sums|some arithmetic]."
      - "{org}, {topic}."
      - "[Prep|Homework] for the {event}: {topic}."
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
      - "[Alongside|In addition to] the {project}, I am [responsible|accountable] for {topic}."
    hurried:
      - "{colleague} is [waiting on|chasing] me about {topic}."
      - "[meeting|call] about {topic} [in a few minutes|any minute now]."
      - "[totally|completely] forgot about {topic}."
      - "on my phone [between errands|in a queue], sorting out {topic}."
      - "{event} is [nearly here|so close] and i still haven't [done|touched] {topic}."
      - "[squeezing|cramming] in {topic} before [i leave|lunch|we close]."

  by_calculator:
    terse:
      - "[Calculator|Math tools] for [every step|all of it], [now and later|from here on]."
      - "No mental [math|arithmetic] [today|in this chat]; [use the calculator|tools only]."
      - "[Every|Each] [step|operation] through the [calculator|math tools], follow-ups [too|included]."
      - "Use the [calculator|math tools] throughout. [No estimates|No shortcuts|Don't eyeball anything]."
      - "[All|Any] arithmetic by [calculator|tool], [however small|even easy bits]."
    chatty:
      - "I've been [burned|caught out] by mental math before, so [please put|do run] [every step|all my sums] through the calculator [today|as we go]."
      - "{colleague} [double-checks|goes over] everything, so let's [use|stick to] the [calculator|math tools] for [each step|every sum], even [easy|small] ones."
      - "[Humor me|Do me a favor] and use your [calculator|math tools] for [all|any] number work [today|from here on], [rather than|instead of] [doing it in your head|estimating]."
      - "I'd [sleep better|feel safer|be happier] if [every|each] number [you give me|in this chat] came [straight from|out of] the [calculator|math tools]."
      - "These [end up|go] in our [records|books], so [whatever|anything] I ask, [let|have] the calculator do [all the|every bit of] [work|arithmetic]."
    formal:
      - "[Please|Kindly] [perform|carry out] [this and any later|every] calculation with the [calculator|math tools], not [mentally|by estimation]."
      - "[As|Since] the figures [may be audited|will be reviewed], [each|every] step should [come from|go through] the calculator [throughout|from now on]."
      - "I [require|need] tool-computed [results|values] at [every|each] [stage|step], [here and in what follows|including any follow-ups]."
      - "Our [practice|policy] is that all arithmetic, however [simple|minor], is done [by calculator|with the math tools]."
      - "For [accuracy|the record], [rely on|use] the [calculator|math tools] for [every operation|all working] in this [conversation|exchange]."
    hurried:
      - "use the [calculator|math tools] for [everything|every step] [today|i ask], [can't afford a slip|no guessing]."
      - "[no|skip the] mental math [pls|today], run [all of it|every step] through the [calculator|tools]."
      - "calculator for [this and anything after|all my sums], i [won't have time to|can't] [check|redo] them."
      - "[actually|properly] compute [each step|everything] with the tools [from here on|as we go], [don't estimate|no ballparks]."
      - "[every|each] number [off|from] the calculator [today|pls], even [easy|tiny] ones."

  reminder:
    terse: ["Calculator again.", "[Computed|Calculated], not [guessed|estimated].", "By [tool|calculator].", "Exact, please."]
    chatty:
      - "[Same|Usual] deal with the calculator, [please|if you would]."
      - "I [trust|believe] the calculator more than [either of us|my own head]."
      - "[A properly|An actually] computed [answer|figure] would be [lovely|great]."
    formal:
      - "[As before|Once again], please [use|rely on] the calculator."
      - "An estimate [will not suffice|would not do]."
      - "The [result|figure] should [again|likewise] be computed by tool."
    hurried: ["calculator [again|pls].", "no [guessing|ballparks].", "[run|compute] it properly."]

  rounding:
    terse:
      - "[Tool-round|Have the calculator round] {what} to {places}<feeds? first>."
      - "Round {what} to {places}<feeds? first>, [by tool|on the calculator]."
    chatty:
      - "[Let|Have] the calculator round {what} to {places}<feeds? before you [go on|use it]|[ as well| for me|, too]>."
      - "I'd [like|love] {what} rounded to {places}<feeds? before it's applied>, [again |]by the [tool|calculator] [rather than|and not] by eye."
      - "[Oh, and|And|Also,] [use|get] the [rounding tool|calculator] to [bring|round|take] {what} to {places}<feeds? [first|beforehand]>."
    formal:
      - "[Use|Apply] the [calculator's rounding|rounding tool] to [bring|take] {what} to {places}<feeds? before [applying|using] it>."
      - "The calculator should [also|itself] round {what} to {places}<feeds? [before|ahead of] the final step>."
      - "[Please|Kindly] round {what} to {places} [by tool|with the calculator]<feeds?, and [proceed|continue] from that amount>."
    hurried:
      - "[get|tell] the calculator to round {what} to {places}<feeds? first| too>."
      - "round {what} to {places}<feeds? first>, [with the tool|on the calculator] not by [eye|hand]."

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
      - "{rival} can do {good} at ${value} each, which beats what we pay."
      - "[Worth|How about] switching our {good} to {rival}? They come out at ${value} apiece."
      - "Found cheaper {good}: ${value} each from {rival}."
    note: ["{rival}, {good}: ${value} each", "Cheaper {good} at {rival}, ${value}", "Unit price to beat for {good}: ${value}"]
    ticket:
      - {title: "Set up {rival} as a supplier", description: "They quote ${value} each for {good}."}
      - {title: "Review our {good} pricing", description: "{rival} undercuts us at ${value} each."}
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
      - "[Ran|Checked] the numbers: {what} is {sign}{value}{unit}."
      - "For your [report|records], {what} [came to|works out at] {sign}{value}{unit}."
      - "[In case it helps|Since you asked], I get {sign}{value}{unit} for {what}."
    note: ["{what:cap}: {sign}{value}{unit}", "Calculated {sign}{value}{unit} for {what}", "For the report, {what} is {sign}{value}{unit}"]
  breach:
    message:
      - "[Heads up|Bad news], one value hit {sign}{value}{unit}, {side} our limit of {sign}{limit}{unit}."
      - "Can you look into this? {what:cap} is {sign}{value}{unit}."
      - "We went {side} the limit, with {sign}{value}{unit} at worst."
    note: ["Out of range: {sign}{value}{unit}", "Limit {sign}{limit}{unit}, worst value {sign}{value}{unit}", "Follow up on the {sign}{value}{unit} outlier"]
    ticket:
      - {title: "Value {side} the limit", description: "{what:cap} is {sign}{value}{unit}. Please investigate."}
      - {title: "Limit of {sign}{limit}{unit} breached", description: "The worst value was {sign}{value}{unit}."}
      - {title: "Outlier needs review", description: "We recorded {sign}{value}{unit} against a limit of {sign}{limit}{unit}."}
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
      - "Split {parts} ways, it's ${value} each."
      - "Your [share|part] comes to ${value}. [No rush.|Whenever you can.]"
      - "[Could you|Please] send me ${value} for your share?"
    note: ["{parts} shares of ${value}", "Each person owes ${value}", "To collect per head: ${value}"]
  installments:
    message:
      - "Over {parts} months it would be ${value} a month."
      - "Can we [manage|afford] {parts} monthly payments of ${value}?"
      - "The payment plan works out at ${value} per month."
    note: ["{parts} payments of ${value}", "Monthly installment: ${value}", "Allow ${value} a month for {parts} months"]
    ticket:
      - {title: "Set up a payment plan", description: "Please schedule {parts} monthly payments of ${value}."}
      - {title: "New recurring payment", description: "${value} a month, ending after {parts} months."}
      - {title: "Approve installments", description: "Requesting sign-off on ${value} monthly."}
  headroom:
    message:
      - "[Good news|All fine], we'd still have ${value} in the {pot}."
      - "That leaves ${value} of the {pot}."
      - "The {pot} covers it with ${value} to spare."
    note: ["Left in the {pot}: ${value}", "${value} unspent", "{pot:cap} headroom ${value}"]
  shortfall:
    message:
      - "We're ${value} short in the {pot}. [Any ideas?|Can we talk?]"
      - "This would put the {pot} ${value} in the red."
      - "Can you find another ${value} for the {pot}?"
    note: ["{pot:cap} short by ${value}", "Overspend: ${value}", "Need ${value} more to cover costs"]
    ticket:
      - {title: "Top up the {pot}", description: "We are ${value} short of a planned expense."}
      - {title: "Budget overrun", description: "Please approve an extra ${value} for the {pot}."}
      - {title: "Extra funds needed", description: "Costs exceed the {pot} by ${value}."}
  set_aside:
    message:
      - "With the {cushion}, let's [set aside|plan on] ${value}."
      - "I'm budgeting ${value}, {cushion} included."
      - "[Pencil in|Please reserve] ${value} to be safe."
    note: ["Set aside ${value}", "With {cushion}: ${value}", "Worst case ${value} including {cushion}"]
    ticket:
      - {title: "Reserve funds", description: "Please hold ${value}, which includes the {cushion}."}
      - {title: "Spending approval", description: "Requesting up to ${value}, {cushion} included."}
      - {title: "Budget request from {me}", description: "With the {cushion} we need ${value}."}
  forecast:
    message:
      - "Paying that {times} times [adds up|comes] to ${value}."
      - "For the forecast, [allow|put down] ${value} across {times} rounds."
      - "{times} of those would cost us ${value} in all."
    note: ["{times} rounds: ${value}", "Forecast spend ${value}", "Recurring cost, ${value} in all"]
  progress:
    message:
      - "{of:cap} is at {value}% of the {yardstick}."
      - "Quick update: {value}% of our {yardstick}."
      - "Against the {yardstick}, we stand at {value}%."
    note: ["{value}% of {yardstick}", "{of:cap}: {value}% of {yardstick}", "Status against the {yardstick}, {value}%"]
  mismatch:
    message:
      - "My {record} was off by {sign}{value}{unit}. I'll fix it."
      - "{of:cap} differs from my {record} by {sign}{value}{unit}."
      - "Don't rely on my {record}, it's {sign}{value}{unit} out."
    note: ["{record:cap} off by {sign}{value}{unit}", "Variance: {sign}{value}{unit}", "Correct the {record} by {sign}{value}{unit}"]
  conversion:
    message:
      - "Converted, {of} is {value}{unit}."
      - "In your units that's {value}{unit}."
      - "You asked for {of}: {value}{unit}."
    note: ["{of:cap}: {value}{unit}", "Converted value {value}{unit}", "Equivalent to {value}{unit}"]
