lines:
  split_cost:
    terse:
      - "<monthly?Spread {what} over <parts?{parts}|several> months, no interest. Monthly payment|Split {what} <parts?{parts} ways|across the group>. Each share>?"
      - "{what:cap}, <parts?{parts} >equal <monthly?monthly payments|shares>. How much each?"
      - "Divide {what} <monthly?into <parts?{parts} >even installments|among <parts?{parts} people|the partners>>."
      - "Per-<monthly?month|person> cost of {what}<parts?, with {parts} <monthly?payments|paying>>?"
    chatty:
      - "<monthly?Paying all at once would [sting|hurt], so say we spread {what} over <parts?{parts}|a few> months, interest-free|<parts?{parts}|A few> of us are chipping in equally for {what}>. What's each <monthly?payment|share>?"
      - "{colleague} [suggested|had the idea of] <monthly?paying {what} in <parts?{parts} >even monthly chunks|sharing {what} evenly among <parts?{parts} of us|the team>>. How much would each one be?"
      - "I'd like to keep things [fair|simple] and cut {what} into <parts?{parts} >equal <monthly?installments|shares>. [Could|Can] you work out the size of one?"
      - "What would {what} [feel|look] like per <monthly?month|person> if <monthly?we took <parts?{parts} months|our time> over it, with no interest|it's split evenly <parts?{parts} ways|between everyone involved>>?"
    formal:
      - "{what:cap} is to be <monthly?settled in <parts?{parts} >equal monthly installments|borne equally by <parts?{parts}|several> partners>. [Please|Kindly] calculate the amount of each."
      - "What is each <monthly?payment|contribution> if {what} is divided evenly <monthly?over <parts?{parts} months|the agreed term>|among <parts?{parts}|the participating> departments>?"
      - "[Apportion|Allocate] {what} equally across <parts?{parts}|the relevant> <monthly?months|cost centers> and state the amount per <monthly?month|center>."
      - "I [require|need] the <monthly?monthly|individual> amount when {what} is paid in <parts?{parts} >equal parts."
    hurried:
      - "split {what} <monthly?over <parts?{parts}|a few> months|<parts?{parts} ways|between us>>, how much each?"
      - "<parts?{parts} >equal <monthly?monthly payments|shares> of {what}, how much is one?"
      - "<monthly?paying {what} off in <parts?{parts} >even installments|<parts?{parts}|a bunch> of us are covering {what}>, need the amount per <monthly?month|head>."
      - "divide {what} <parts?by {parts}|up> for me, <monthly?it's going on a monthly plan|we're all chipping in>."
    then:
      - "[Then|After that,] divide {what} into <parts?{parts} >equal <monthly?monthly payments|shares>."
      - "[And|Also,] what's {what} per <monthly?month over <parts?{parts} months|our payment plan>|person, split <parts?{parts} ways|across the group>>?"
    reply:
      - "That is {each:money} <monthly?a month|each>."
      - "Each of the {parts} <monthly?payments|shares> comes to {each:money}."
    gaps:
      parts:
        names: [many, number, month, people, way, installment, share, payment, term, part]
        question: ["How many <monthly?monthly payments|shares> should it be divided into?"]
        answer: ["{parts}.", "[Make it|There will be] {parts}<monthly? payments| shares>."]

  against_budget:
    terse:
      - "{pot:cap}<budget? has {budget:money}| check>. Subtract {what}. If it fits, the percent of that budget it takes."
      - "<budget?{budget:money} available|Limited funds>. Balance after {what}? Only if positive, that cost as a percentage of the funds."
      - "Take {what} off <budget?my {budget:money}|my> {pot}. If not overspent, percent used too."
    chatty:
      - "There's <budget?{budget:money}|not a lot> in our {pot}. What's left when you subtract {what} from it? If we're still in the black, tell me what percentage gets used."
      - "I'm [a little|slightly] nervous about the {pot}<budget?, which stands at {budget:money}>. [Could|Can] you take {what} off it and, provided it fits, work out the percentage it eats up?"
      - "{colleague} gave me <budget?{budget:money}|a fixed sum> to work with. Deduct {what} and show me the result, and if there's money over, what percent of the sum am I spending?"
    formal:
      - "The {pot} <budget?stands at {budget:money}|is limited>. [Please|Kindly] deduct {what} from it and, if a surplus remains, state the percentage consumed."
      - "What balance results from subtracting {what} from our {pot}<budget? of {budget:money}>? Should it be positive, express the cost as a percentage of that budget."
      - "We have <budget?{budget:money}|an allocation> at our disposal. Calculate that less {what}; only if it suffices, add the percentage of it that is spent."
    hurried:
      - "got <budget?{budget:money}|a bit> in the {pot}, take off {what}, what's left, and if it fits what percent gets used?"
      - "<budget?{budget:money}|my {pot}> minus {what} pls, and if that's not negative the percent of it i'm spending."
      - "does <budget?{budget:money}|the {pot}> cover {what}? subtract the cost from it, and if yes the percentage used too."
    reply:
      - "<share?That leaves {gap:money}, with {share:round}% of the budget used|It doesn't fit: you would be {gap:money} short>."
      - "<share?It takes {share:round}% of the {budget:money}, and {gap:money} remains|The cost exceeds the {budget:money} by {gap:money}>."
    gaps:
      budget:
        names: [budget, much, amount, fund, sum, allocat, availab]
        question: ["How much is in the budget?", "What amount do you have available?"]
        answer: ["{budget:money}.", "[There's|We have|I've got] {budget:money} [in it|to spend]."]

  pad_cost:
    terse:
      - "{cushion:cap}<percent? of {percent:num}%> on {what}. Amount, then add it."
      - "Work out <percent?{percent:num}% of|our {cushion} on> {what}<percent? as {cushion:a}>. Show it, and the two summed."
      - "Need {cushion:a} on {what}<percent?, {percent:num}%>. Dollar amount and padded total."
    chatty:
      - "Things always cost more than I [expect|plan], so I keep <percent?{percent:num}%|a set percentage> as {cushion:a}. How much is that on {what}, and what's the total once it's added?"
      - "{colleague} [insists on|never budgets without] {cushion:a}<percent? of {percent:num}%>. [Could|Can] you work that out on {what} and then add it on, so I have both?"
      - "I'd [sleep|feel] better with <percent?{percent:num}%|our usual percentage> put by on top of {what}. What's that {cushion} in dollars, and what do the two make together?"
    formal:
      - "Our policy [requires|prescribes] {cushion:a}<percent? of {percent:num}%>. Calculate it on {what} and add it, stating both amounts."
      - "What is <percent?{percent:num}% of|the standard {cushion} on> {what}, and what sum results when that is added<percent? as {cushion:a}>?"
      - "[Please|Kindly] provide for {cushion:a} on {what}<percent? at {percent:num}%>: first its value, then the two combined."
    hurried:
      - "need <percent?{percent:num}%|our usual percent> on top of {what} as {cushion:a}, how much is that and the total with it added?"
      - "{cushion} on {what}<percent? at {percent:num}%>, give me the amount then add it on."
      - "finance wants {cushion:a}<percent?, {percent:num}%>, work it out on {what} and sum the two, both numbers pls."
    then:
      - "[Then|Next,] calculate {cushion:a}<percent? of {percent:num}%> on {what} and add it, giving me both figures."
    reply:
      - "The {cushion} is {part:money}, for a total of {total:money}."
      - "{percent:num}% adds {part:money}, which makes {total:money}."
    gaps:
      percent:
        names: [percent, rate, much, large, big, size]
        question: ["What percentage should the {cushion} be?", "What rate do you use for the {cushion}?"]
        answer: ["{percent:num}%.", "[We use|Make it] {percent:num} percent."]

  repeat_cost:
    terse:
      - "{what:cap}, paid <times?{times} times|repeatedly>. Total?"
      - "Same expense <times?{times} times|several times> ahead. Multiply out {what}."
      - "Forecast: <times?{times}|multiple> rounds at {what}. Overall spend?"
    chatty:
      - "This won't be a one-off, [sadly|I suspect]. If we pay {what} <times?{times} times|every time it comes up>, what does that make in all?"
      - "{colleague} is [drafting|building] the long-range budget and expects <times?{times}|several> bills like this. What's {what} multiplied by that?"
      - "I'm curious how it [piles|stacks] up over the years. How much is <times?{times}|our planned number of> rounds of {what}?"
    formal:
      - "We [anticipate|expect] this expense on <times?{times}|several> occasions in all. [Please|Kindly] multiply {what} accordingly."
      - "What would be the cumulative outlay if {what} were incurred <times?{times} times|as often as planned>?"
      - "For the [forecast|long-term plan], calculate the cost of <times?{times}|all scheduled> payments, each equal to {what}."
    hurried:
      - "what's {what} times <times?{times}|the number of rounds>, it's for the forecast."
      - "we'll pay that <times?{times} times|a bunch of times> overall, multiply {what} out for me."
      - "<times?{times}|several> lots of {what}, how much all in?"
    then:
      - "[Then|Also] multiply {what} by <times?{times}, as that's how often|the number of times> we expect to pay it."
      - "[And|Plus,] what would paying {what} <times?{times} times|repeatedly> come to?"
    reply: ["{times} of those come to {total:money}.", "That would be {total:money} in all."]
    gaps:
      times:
        names: [many, times, number, often, round, occasion]
        question: ["How many times will you pay it?", "How many payments should I count?"]
        answer: ["{times} times.", "[Count on|Figure on] {times} in all."]

  combine:
    terse:
      - "<together?Add {high} and|{high:cap} minus> {low}."
      - "<together?Sum of|Gap between> {high} and {low}?"
      - "<together?Combine {low} with|Subtract {low} from> {high}."
    chatty:
      - "I'd like to see <together?the whole picture|how they compare>. What's {high} <together?plus|less> {low}?"
      - "{colleague} is bound to ask, so <together?what do {high} and {low} make together|how much bigger is {high} than {low}>?"
      - "While we have both [handy|in front of us], [could|can] you <together?add {low} to|take {low} away from> {high}?"
    formal:
      - "[Please|Kindly] <together?add {low} to|subtract {low} from> {high}."
      - "<together?What is the sum of {high} and|By how much does {high} exceed> {low}?"
      - "For my [records|summary], calculate {high} <together?plus|minus> {low}."
    hurried:
      - "what's {high} <together?plus|minus> {low}?"
      - "<together?add {low} onto|take {low} off> {high} for me."
      - "need <together?{high} and {low} as one total|how far {high} is above {low}>."
    then: ["[Then|Finally,] <together?add {low} to|subtract {low} from> {high}."]
    reply: ["<together?Together they come to|The difference is> {result}.", "That makes {result}."]

  share_of_target:
    terse:
      - "{what:cap} as a percentage of <target?{target}, >my {yardstick}?"
      - "{yardstick:cap} <target?is {target}|check>. What percent of it is {what}?"
      - "Percent of the <target?{target} >{yardstick} that {what} represents?"
    chatty:
      - "I've had <target?{target}|a number> in my head as {yardstick:a}. What percentage of that is {what}?"
      - "{colleague} and I settled on <target?{target} as our {yardstick}|{yardstick:a}> a while back. [Could|Can] you put {what} as a percentage of it?"
      - "Percentages [mean more to me|sink in better] than raw numbers, so how does {what} measure up against my {yardstick}<target? of {target}>?"
    formal:
      - "[Please|Kindly] express {what} as a percentage of our {yardstick}<target?, which is {target}>."
      - "The {yardstick} <target?is set at {target}|was set last quarter>. What percentage of it does {what} [represent|constitute]?"
      - "Relative to <target?{yardstick:a} of {target}|the agreed {yardstick}>, where does {what} stand in percentage terms?"
    hurried:
      - "what percent of <target?{target}|my {yardstick}> is {what}?"
      - "{yardstick}'s <target?{target}|been set>, give me {what} as a percentage of that."
      - "need {what} as a percent of the <target?{target} >{yardstick}, for a slide."
    then:
      - "[Then|Also] [express|put] {what} as a percentage of my {yardstick}<target? of {target}>."
      - "[And|Plus,] what percent of <target?{target}, >our {yardstick}<target?,> is {what}?"
    reply: ["That is {share:round}% of {target}.", "It stands at {share:round}% of the {yardstick}."]
    gaps:
      target:
        names: [target, goal, benchmark, limit, allowance, number, amount, value, figure]
        question: ["What is the {yardstick}?", "What {yardstick} should I compare it with?"]
        answer: ["{target}.", "[It's|We set it at] {target}."]

  check_against_notes:
    terse:
      - "My {record} <noted?says {noted}|differs>. Subtract that from {what}; if negative, run absolute value on it."
      - "{what:cap} minus <noted?the {noted}|the figure> in my {record}. Negative? Then absolute value, by tool."
      - "Variance check: {what} less <noted?{noted}, from |the number in >my {record}. Calculator's absolute value if below zero."
    chatty:
      - "My {record} had <noted?{noted}|its own number> for this, and I wonder how close I got. Subtract that from {what}, and if it goes negative, have the calculator take the absolute value."
      - "{colleague} tracks how far off our guesses are, without minus signs. [Could|Can] you do {what} minus <noted?my {noted}|my guess>, then run the absolute value tool if it's below zero?"
      - "[Funny|Hmm], I'd put <noted?{noted}|something else> in my {record}. What's {what} less that? Should it come out negative, let the calculator turn it into an absolute value."
    formal:
      - "My {record} shows <noted?{noted}|another figure>. [Please|Kindly] subtract it from {what} and, if the result is negative, obtain its absolute value by calculator."
      - "Calculate {what} less the <noted?{noted}|amount> in my {record}. Variances are reported unsigned, so apply the absolute value tool to a negative result."
      - "To reconcile my {record}, deduct its figure<noted? of {noted}> from {what}. Should that fall below zero, have the calculator return the absolute value."
    hurried:
      - "my {record} says <noted?{noted}|something else>, do {what} minus that, if it's negative run absolute value on it."
      - "how far off was i, {what} less <noted?my {noted}|my guess>, if it's below zero get the absolute value off the calculator."
      - "subtract <noted?{noted}|my {record} number> from {what}, form won't take a minus so calculator's absolute value if needed."
    reply:
      - "The difference is {difference}<negative?, or {size} as an absolute value|, which is already positive>."
      - "It is {size} <negative?below|above> your {noted}."
    gaps:
      noted:
        names: [figure, number, value, amount, guess, estimate, say, show, much]
        question: ["What figure do you have in your {record}?", "Which number should I subtract?"]
        answer: ["{noted}.", "[I had|I put down|It says] {noted}."]

  convert:
    terse:
      - "Convert {what} from {source} to {unit}. Use the [converter|conversion tool]."
      - "{what:cap}, {source} to {unit}, via the unit converter."
      - "Unit converter: {what}, from {source} into {unit}."
    chatty:
      - "{colleague} [only thinks|can only picture things] in {unit}. [Could|Would] you put {what} through the unit converter, from {source}?"
      - "I never [remember|trust] conversion factors, so let the converter turn {what} from {source} into {unit}."
      - "The form I'm filling in [wants|insists on] {unit} rather than {source}. What does the conversion tool make of {what}?"
    formal:
      - "[Please|Kindly] use the unit converter to [restate|express] {what} in {unit} rather than {source}."
      - "Our [overseas partner|insurer] works in {unit}. Convert {what} from {source} with the conversion tool."
      - "What is {what} when the converter takes it from {source} to {unit}?"
    hurried:
      - "run {what} through the converter, {source} to {unit}."
      - "need {what} in {unit} not {source}, use the conversion tool."
      - "{colleague} wants {unit}, unit-convert {what} from {source} with the tool pls."
    then:
      - "[Then|Next,] [run|put] {what} through the unit converter, from {source} to {unit}."
      - "[Also|After that,] have the converter turn {what} from {source} into {unit}."
    reply: ["That is {result}.", "It converts to {result}."]

  round_off:
    terse:
      - "Run {what} through the rounding tool, to {places}."
      - "Calculator: round {what} to {places}."
      - "Too many digits. Tool-round {what} to {places}."
    chatty:
      - "Nobody [needs|wants to read] that many decimals. [Could|Would] you have the calculator round {what} to {places}?"
      - "I'm copying {what} into a [slide|handout] for {colleague}, so let the rounding tool take it to {places}."
      - "{colleague} and I once [argued|fell out] over rounding, so please get the calculator itself to round {what} to {places}."
    formal:
      - "[Please|Kindly] have the calculator round {what} to {places} for [publication|the report]."
      - "Our template [accepts|permits] no more detail than {places}. Apply the rounding tool to {what}."
      - "I would like {what} rounded to {places}, by the calculator rather than by hand."
    hurried:
      - "get the calculator to round {what} to {places}, it won't fit the box."
      - "rounding tool on {what} pls, {places}."
      - "round {what} to {places}, with the tool not by eye."
    reply: ["Rounded, it is {result}.", "To {places}, that's {result}."]
