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
      - "<budget?{pot:cap} has {budget:money} left. Subtract {what}|Subtract {what} from the {pot}>. If it fits, the percent of that budget it takes."
      - "<budget?{budget:money} left in the {pot}. Balance|{pot:cap} balance> after {what}? If any is left, the percent spent too."
      - "Take {what} off <budget?my {budget:money}|my> {pot}. If not overspent, percent used too."
    chatty:
      - "There's <budget?{budget:money}|not a lot> in our {pot}. What's left when you subtract {what} from it? If we're still in the black, tell me what percentage gets used."
      - "I'm [a little|slightly] nervous about the {pot}<budget?, which stands at {budget:money}>. [Could|Can] you take {what} off it and, provided it fits, work out the percentage it eats up?"
      - "{colleague} gave me <budget?{budget:money}|a budget> to work with. Deduct {what} and show me the result, and if there's money over, what percent of the sum am I spending?"
    formal:
      - "The {pot} <budget?stands at {budget:money}|is limited>. [Please|Kindly] deduct {what} from it and, if a surplus remains, state the percentage consumed."
      - "What balance results from subtracting {what} from our {pot}<budget? of {budget:money}>? Should it be positive, express the cost as a percentage of that budget."
      - "What remains of our <budget?{budget:money} >allocation after {what}? If it is enough, please also give the percentage spent."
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
      - "Things always cost more than I [expect|plan], so I keep <percent?{percent:num}%|our usual percentage> aside as {cushion:a}. How much is that on {what}, and what's the total once it's added?"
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
      - "Recurring expense. Multiply out {what}<times? for {times} payments>."
      - "Forecast: {what}, paid <times?{times} times|on repeat>. Overall spend?"
    chatty:
      - "This won't be a one-off, [sadly|I suspect]. If we pay {what} <times?{times} times|every time it comes up>, what does that make in all?"
      - "{colleague} is [drafting|building] the long-range budget and expects <times?{times}|several> bills like this. What's {what} multiplied by that?"
      - "I'm curious how it [piles|stacks] up over the years. What would paying {what} <times?{times} times|again and again> come to?"
    formal:
      - "We [anticipate|expect] this expense on <times?{times}|several> occasions in all. [Please|Kindly] multiply {what} accordingly."
      - "What would be the cumulative outlay if {what} were incurred <times?{times} times|as often as planned>?"
      - "For the [forecast|long-term plan], calculate the cost of <times?{times}|all scheduled> payments, each equal to {what}."
    hurried:
      - "what's {what} times <times?{times}|the number of rounds>, it's for the forecast."
      - "we'll pay {what} <times?{times} times|a bunch of times> overall, multiply it out for me."
      - "paying {what} <times?{times} times|on repeat>, how much all in?"
    then:
      - "[Then|Also] multiply {what} by <times?{times}, as that's how often|the number of times> we expect to pay it."
      - "[And|Plus,] what would paying {what} <times?{times} times|repeatedly> come to?"
    reply: ["{times} payments come to {total:money}.", "That would be {total:money} in all."]
    gaps:
      times:
        names: [many, times, number, often, round, occasion]
        question: ["How many times will you pay it?", "How many payments should I count?"]
        answer: ["{times} times.", "[Count on|Figure on] {times} in all."]

  share_of_target:
    terse:
      - "{what:cap} as a percentage of {yardstick}<target?, {target}>?"
      - "<target?{yardstick:cap} is {target}. What percent of that|What percent of {yardstick}> is {what}?"
      - "Compare {what} with {yardstick}<target?, {target}>. As a percent of it."
    chatty:
      - "I keep [thinking|wondering] about {yardstick}<target?, which is {target}>. What percentage of that is {what}?"
      - "{colleague} [reminded me of|brought up] {yardstick}<target?, {target}>. [Could|Can] you put {what} as a percentage of it?"
      - "Percentages [mean more to me|sink in better] than raw numbers, so what percent of {yardstick}<target?, {target},> is {what}?"
    formal:
      - "[Please|Kindly] express {what} as a percentage of {yardstick}<target?, which is {target}>."
      - "<target?{yardstick:cap} is {target}. What percentage of it|What percentage of {yardstick}> does {what} [represent|make up]?"
      - "I am [comparing|weighing] {what} against {yardstick}<target?, {target}>. What percentage of it is that?"
    hurried:
      - "what percent of {yardstick}<target?, {target},> is {what}?"
      - "<target?{yardstick} is {target}, >give me {what} as a percentage of <target?that|{yardstick}>."
      - "need {what} as a percent of {yardstick}<target?, that's {target}>."
    then:
      - "[Then|Also] [express|put] {what} as a percentage of {yardstick}<target?, which is {target}>."
      - "[And|Plus,] what percent of {yardstick}<target?, {target},> is {what}?"
    reply: ["That is {share:round}% of {target}.", "It comes to {share:round}% of {yardstick}, {target}."]
    gaps:
      target:
        names: [target, goal, limit, allowance, cap, reserve, average, cost, fuel, much, many, number, amount, value, figure]
        question: ["What figure should I use for {yardstick}?", "How much is {yardstick}?"]
        answer: ["{target}.", "[It's|I have it as] {target}."]

  check_against_notes:
    terse:
      - "<noted?I'd estimated {noted}. Subtract that|Subtract my estimate> from {what}. If negative, absolute value on the calculator."
      - "How far off was my estimate? {what:cap} minus <noted?my {noted}|it>, then the calculator's absolute value if negative."
      - "Checking my {record}: {what} less <noted?the {noted} I'd penciled in|my estimate>. If I guessed high, have the calculator take the absolute value."
    chatty:
      - "I'd [jotted|penciled] <noted?{noted}|a guess> in my {record} beforehand, and I wonder how close I got. Subtract that from {what}, and if it goes negative, have the calculator take the absolute value."
      - "{colleague} and I [keep score of|track] how far off our guesses are. [Could|Can] you do {what} minus <noted?my {noted}|my guess>, then get the absolute value from the calculator if I overshot?"
      - "[Funny|Hmm], I'd estimated <noted?{noted}|it differently> in my {record}. What's {what} less my estimate? I only care how big the miss is, so if it's negative, let the calculator take the absolute value."
    formal:
      - "<noted?My {record} has an estimate of {noted}. [Please|Kindly] subtract it|[Please|Kindly] subtract my earlier estimate> from {what} and, if the result is negative, take its absolute value on the calculator."
      - "Calculate {what} less <noted?the {noted} I had forecast|my forecast>. I record only the size of an error, so have the calculator take the absolute value of a negative result."
      - "To correct my {record}, deduct its estimate<noted? of {noted}> from {what}. If my estimate was too high, use the calculator for the absolute value."
    hurried:
      - "<noted?i'd guessed {noted}, >do {what} minus <noted?that|my guess>, if it's negative get the absolute value on the calculator."
      - "how far off was i, {what} less my guess<noted? of {noted}>, if i guessed high get the absolute value off the calculator."
      - "subtract my estimate<noted? of {noted}> from {what}, just want the size of the miss so calculator's absolute value if negative."
    reply:
      - "The difference is {difference}<negative?, so your estimate was {size} too high|, so your estimate was low>."
      - "It is {size} <negative?below|above> your estimate of {noted}."
    gaps:
      noted:
        names: [figure, number, value, amount, guess, estimate, forecast, say, show, much]
        question: ["What was your estimate?", "What figure had you estimated?"]
        answer: ["{noted}.", "[I had|I put down|I'd guessed] {noted}."]

  convert:
    terse:
      - "Convert {what} from {source} to {unit}. Use the [converter|unit converter]."
      - "{what:cap}, {source} to {unit}, via the unit converter."
      - "Unit converter: {what}, from {source} into {unit}."
    chatty:
      - "{colleague} [only thinks|can only picture things] in {unit}. [Could|Would] you put {what} through the unit converter, from {source}?"
      - "I never [remember|trust] conversion factors, so let the converter turn {what} from {source} into {unit}."
      - "The form I'm filling in [wants|insists on] {unit} rather than {source}. [Could|Can] you convert {what} with the calculator?"
    formal:
      - "[Please|Kindly] use the unit converter to [restate|express] {what} in {unit} rather than {source}."
      - "Our [overseas partner|insurer] works in {unit}. Convert {what} from {source} with the calculator."
      - "I must report {what} in {unit}. Please convert it from {source} with the calculator."
    hurried:
      - "run {what} through the converter, {source} to {unit}."
      - "need {what} in {unit} not {source}, use the converter."
      - "{colleague} wants {unit}, convert {what} from {source} on the calculator pls."
    then:
      - "[Then|Next,] [run|put] {what} through the unit converter, from {source} to {unit}."
      - "[Also|After that,] have the converter turn {what} from {source} into {unit}."
    reply: ["That is {result}.", "It converts to {result}."]

  round_off:
    terse:
      - "For a slide: {what} rounded to {places}, on the calculator."
      - "Calculator: round {what} to {places}."
      - "Too many digits. Round {what} to {places} with the calculator."
    chatty:
      - "Nobody [needs|wants to read] that many decimals. [Could|Would] you have the calculator round {what} to {places}?"
      - "I'm copying {what} into a [slide|handout] for {colleague}, so let the calculator round it to {places}."
      - "{colleague} and I once [argued|fell out] over rounding, so please get the calculator itself to round {what} to {places}."
    formal:
      - "[Please|Kindly] have the calculator round {what} to {places} for [publication|the report]."
      - "Our template [accepts|permits] no more detail than {places}. Please round {what} accordingly on the calculator."
      - "I would like {what} rounded to {places}, by the calculator rather than by hand."
    hurried:
      - "get the calculator to round {what} to {places}, it won't fit the box."
      - "calculator pls, round {what} to {places} for my notes."
      - "round {what} to {places}, on the calculator, it's for a slide."
    reply: ["Rounded, it is {result}.", "To {places}, that's {result}."]
