lines:
  price_order:
    terse:
      - "[Cost|Price] this {vendor} order: <rest?{rest}, plus >{item}<price? at {price:money} each>.<rest? [Line costs and total|Each line, then the sum].>"
      - "<rest?{rest} and >{item}<price? at {price:money} per {pack}>. <rest?[Subtotals|Cost per line] and order total?|[Order total|Total cost]?>"
      - "[Ordering|Buying] <rest?{rest}, also >{item}<price? at {price:money} apiece>. Need <rest?each line's cost and >the total."
      - "[Total|Damage] for <rest?{rest}, and >{item}<price?, {price:money} a {pack}>?<rest? [Itemize it|Show the lines too].>"
    chatty:
      - "We're [running low|nearly out of everything], so I'm [about to order|ordering] <rest?{rest}, along with >{item}<price? at {price:money} each>. What does <rest?each line cost, and what's the total|that come to>?"
      - "{vendor} [just sent|emailed] their new prices and I'm [bracing myself|a little nervous]. [Could|Can] you cost <rest?{rest} and >{item}<price? at {price:money} a {pack}><rest?, line by line and then all together>?"
      - "For the {project} I've [penciled in|jotted down] <rest?{rest}, plus >{item}<price? at {price:money} apiece>. I'd love to [know|see] <rest?what each comes to and >the order total."
      - "{colleague} left me a [shopping list|sticky note] asking for <rest?{rest} and >{item}<price? at {price:money} per {pack}>. How much are we [spending|in for]<rest?, per line and overall>?"
    formal:
      - "[Please|Kindly] [cost|price] an order with {vendor} for <rest?{rest}, together with >{item}<price? at {price:money} per {pack}><rest?, stating each line and the total>."
      - "We [intend|propose] to purchase <rest?{rest} and >{item}<price? at {price:money} each>. What <rest?[are the line amounts|is each line's cost|does each line cost], and [what is the|the]|is the> [order total|amount due|full cost]?"
      - "A [requisition|draft purchase order] lists <rest?{rest}, as well as >{item}<price? at a unit price of {price:money}>. [Calculate|Determine] <rest?the cost of every line and >the amount payable."
      - "I would like <rest?itemized costs and >a total for <rest?{rest} and >{item}<price?, priced at {price:money} each>, from {vendor}."
    hurried:
      - "what's <rest?{rest} and >{item}<price? at {price:money} each> come to<rest?, per line and total>?"
      - "{vendor} [closes soon|needs an answer], cost up <rest?{rest} plus >{item}<price? at {price:money} a {pack}><rest?, each line then the lot>."
      - "need <rest?line costs and >a total [quick|asap] for <rest?{rest}, also >{item}<price? at {price:money} per {pack}>."
      - "[ordering|grabbing] <rest?{rest} and >{item}<price? at {price:money} apiece>, how much<rest? for each line and all together>?"
    reply:
      - "<rest?That's {costs:list}, so the order totals|The {item} come to> {total:money}."
      - "The order comes to {total:money}<rest?: {costs:list}>."
    gaps:
      price: &price
        names: [price, cost, much, each, per, rate, charge]
        question: ["What is the price per {pack} of {good}?", "How much does each {pack} of {good} cost?"]
        answer: ["{price:money} [each|a {pack}|apiece].", "[They're|The list says|It's] {price:money} per {pack}."]

  add_item:
    terse:
      - "[Add|Also] {item}<price? at {price:money} each>. Line cost and new order total?"
      - "[One more|Extra] line: {item}<price?, {price:money} per {pack}>. Cost it, [update|add it to] the order total."
      - "[Forgot|Missed] {item}<price? at {price:money} apiece>. Their cost, and the running total?"
    chatty:
      - "{colleague} [just reminded me|has pointed out] that we also need {item}<price? at {price:money} each>. What do those cost, and where does that [put|leave] the order total?"
      - "While we're [paying for delivery|at it], let's [throw in|tack on] {item}<price? at {price:money} a {pack}>. [Could|Can] you price them and add that to the order?"
      - "I [peeked at|checked] the shelves and we're short on {good}, so put {item} on the order<price? at {price:money} apiece>. What's that line, and the new total?"
    formal:
      - "[Please|Kindly] [extend|supplement] the order with {item}<price? at {price:money} each>, giving the line amount and the revised total."
      - "A further {item} [are|will be] required<price?, at {price:money} per {pack}>. What do they cost, and what does the order then total?"
      - "The order [omits|should also include] {item}<price?, priced at {price:money} each>. Calculate that line and add it to the [current|existing] total."
    hurried:
      - "[oops|ugh] also need {item}<price? at {price:money} each>, what's that line and the new order total?"
      - "[stick|chuck] {item} on the order<price?, {price:money} a {pack}>, cost of those and running total?"
      - "{colleague} wants {item} too<price? at {price:money} apiece>, price them and add it to the order."
    then:
      - "[Then|Next,|After that,] price {item}<price? at {price:money} each> and [give|tell] me the order total with those added."
      - "[I also need|We could also use] {item}<price? at {price:money} per {pack}>, so cost those and add them to the total."
    reply:
      - "The line for {good} is {cost:money}, which brings the order to {total:money}."
      - "Adding {cost:money} for the {good} makes the total {total:money}."
    gaps: {price: *price}

  change_quantity:
    terse:
      - "[Change|Switch] the {good} to <quantity?{quantity} {pack}s|a different quantity>. New <others?line cost, then re-add all lines|total>."
      - "{good:cap}: <quantity?make it {quantity} {pack}s|quantity has changed>, same price. [Recost|Reprice] it<others? and sum the lines afresh>."
      - "Wrong count on the {good}<quantity?, should be {quantity}>. Redo that line<others?, then total the lines again>."
    chatty:
      - "On second thought, <more?we'll get through more|we don't have room for so much of the> {good}<quantity?, so let's say {quantity} {pack}s in all>. What's that line now<others?, and what do all the lines add up to>?"
      - "{colleague} [thinks|reckons] I <more?under|over>did the {good}<quantity? and wants {quantity} {pack}s instead| and wants another quantity>. [Could|Would] you reprice it<others? and add the lines up from scratch>?"
      - "Sorry, I misread my own [handwriting|scribbles] on the {good}<quantity?: it's {quantity} {pack}s| quantity>. Can you work that line out again<others? and then re-total the lines>?"
    formal:
      - "The quantity of {good} has been [revised|amended]<quantity? to {quantity} {pack}s>. Please recalculate that line<others? and sum all of the lines anew>."
      - "We now require <quantity?{quantity}|a different number of> {pack}s of {good}, at the same unit price. [State|Provide] the new cost<others? of that line, then total the lines again>."
      - "Kindly <more?raise|reduce> the {good} <quantity?to {quantity} {pack}s|quantity> and recompute its cost<others?, followed by the sum of all lines>."
    hurried:
      - "[wait|hang on] the {good} <quantity?should be {quantity} {pack}s|count is wrong>, redo that line<others? and add the lines up again>."
      - "<quantity?make it {quantity} {pack}s|different number of {pack}s> of {good} instead, new cost<others? for that line and re-sum the lines>?"
      - "<more?bump|cut> the {good}<quantity? to {quantity}| quantity>, same price, recost it<others? then total all the lines fresh>."
    reply:
      - "At {quantity} {pack}s the {good} line is {cost:money}<others?, and the order totals {total:money}>."
      - "The line for {good} is now {cost:money}<others?, for a new total of {total:money}>."
    gaps:
      quantity:
        names: [many, quantit, number, count, amount, much]
        question: ["How many {pack}s of {good} should it be?", "What is the new quantity of {good}?"]
        answer: ["{quantity} {pack}s.", "[Make it|We want|Go with] {quantity} in all."]

  rival_quote:
    terse:
      - "{rival} [quotes|offers] {count} {pack}s of {good}<quote? for {quote:money}| as one lot>. Unit price? If lower than ours, saving per {pack}."
      - "Other bid on {good}: {count} {pack}s<quote?, {quote:money} all in>, from {rival}. Price per {pack}, and if cheaper, by how much."
      - "Per-{pack} cost of {rival}'s {count}-{pack} {good} deal<quote? at {quote:money}>? If it beats ours, the difference per {pack}."
    chatty:
      - "A rep from {rival} [dropped by|called] offering {count} {pack}s of {good}<quote? for {quote:money}| at a flat price>. What's that per {pack}? If it's less than we pay, how much would we save on each?"
      - "I can't tell whether {rival}'s deal on {good} is any good: {count} {pack}s<quote? for {quote:money}| for one lump sum>. Work out the unit price, and if it undercuts ours, the saving per {pack}."
      - "{colleague} [swears|insists] {rival} is cheaper, with {count} {pack}s of {good}<quote? going for {quote:money}| on special>. What does one cost there? If that's true, tell me the gap per {pack}."
    formal:
      - "{rival} has [tendered|quoted] <quote?{quote:money}|a single sum> for {count} {pack}s of {good}. Determine the unit price and, should it be below ours, the saving per {pack}."
      - "What is the price per {pack} if {rival} supplies {count} {pack}s of {good} for <quote?{quote:money}|its quoted total>? If it is lower than our own, state the difference."
      - "{rival} has offered us {count} {pack}s of {good}<quote? for {quote:money}>. What is that per {pack}? If it is cheaper, calculate what we would save on each."
    hurried:
      - "{rival} has {count} {pack}s of {good}<quote? for {quote:money}| on offer>, what's that each, and if it's under ours how much less per {pack}?"
      - "got a [counteroffer|rival quote] on {good}, {count} {pack}s<quote? for {quote:money} total>, unit price pls and if cheaper the saving on each."
      - "<quote?{quote:money}|one flat price> for {count} {pack}s of {good} at {rival}, per {pack} that's what? if it beats ours give me the gap."
    reply:
      - "That is {each:money} per {pack}, <saving?{saving:money} less than|which is more than> your {ours:money}."
      - "Their price works out at {each:money} against your {ours:money}, so <saving?you would save {saving:money} on each|there is no saving>."
    gaps:
      quote:
        names: [price, cost, much, total, quot, sum, amount, charg]
        question: ["What total did they quote for the {count} {pack}s?", "How much are they asking for the lot?"]
        answer: ["{quote:money} for [the lot|all of them].", "[They want|The quote says] {quote:money} in total."]

  take_discount:
    terse:
      - "<percent?{percent:num}% off|Trade discount on> {what}. Discount amount, then what's left."
      - "{vendor} gives <percent?{percent:num}%|a discount> for [prepaying|collection]. Amount off {what}, and the net?"
      - "Work out <percent?a discount of {percent:num}%|our discount> on {what}. [Subtract|Deduct] it; show both."
    chatty:
      - "[Good news|Nice surprise], {vendor} will knock <percent?{percent:num}%|a percentage> off because we're regulars. How much is that on {what}, and what's left once you subtract it?"
      - "I [sweet-talked|haggled] our rep into <percent?{percent:num}% off|a discount>! [Could|Can] you find what that saves on {what} and then take it away?"
      - "{colleague} dug up a <percent?coupon for {percent:num}% off|percent-off coupon>. I'd love to see the saving on {what} in dollars, and the total after deducting it."
    formal:
      - "We [qualify for|have negotiated] a discount<percent? of {percent:num}%>. Please calculate its value on {what} and deduct it, stating both figures."
      - "{vendor} allows <percent?{percent:num}%|a reduction> for early settlement. What is the reduction on {what}, and what remains after subtracting it?"
      - "Kindly determine <percent?{percent:num}% of|our contractual rebate on> {what}, then the net amount once that sum is [deducted|taken off]."
    hurried:
      - "we get <percent?{percent:num}% off|a discount>, how much is that on {what} and what's left after?"
      - "[promo|loyalty] code <percent?takes off {percent:num}%|just came in>, need the saving on {what} then subtract it."
      - "forgot our <percent?{percent:num}% >trade discount, dollars off {what} and the net pls."
    reply:
      - "The discount is {part:money}, leaving {total:money}."
      - "{percent:num}% takes off {part:money}, so you would pay {total:money}."
    gaps:
      percent:
        names: [percent, rate, discount, much, rebate, reduction]
        question: ["What percentage is the discount?", "What discount rate should I apply?"]
        answer: ["{percent:num}%.", "[It's|They agreed to] {percent:num} percent."]

  add_tax:
    terse:
      - "Sales tax<percent? at {percent:num}%> on {what}. Tax amount, then add it."
      - "<percent?{percent:num}% tax|Tax> applies. How much on {what}, and the sum of the two?"
      - "Need the tax on {what}<percent?, rate {percent:num}%,> and the gross."
    chatty:
      - "I [always|nearly always] forget about sales tax<percent?, which is {percent:num}% here>. How much is it on {what}, and what do we pay once it's added?"
      - "Of course the state wants its <percent?{percent:num}%|cut> too. [Could|Would] you work out the tax on {what} and then add it on, so I see both?"
      - "{colleague} books tax on its own line, so what's <percent?{percent:num}% of|the sales tax on> {what}, and what do the two make together?"
    formal:
      - "Sales tax is [charged|levied] at <percent?{percent:num}%|our local rate>. Please state the tax on {what} and the amount due once it is added."
      - "[Calculate|Compute] the tax on {what}<percent? at a rate of {percent:num}%>, then add it to arrive at the gross figure. I need both."
      - "The prices exclude tax<percent? of {percent:num}%>. What tax is due on {what}, and what is their sum?"
    hurried:
      - "[oh|argh] tax<percent?, {percent:num}%>, how much on {what} and what's it with that added?"
      - "need <percent?{percent:num}% >sales tax on {what} as its own number then add it on."
      - "those prices were pre-tax<percent? and we pay {percent:num}%>, tax on {what} and the gross pls."
    then:
      - "[Then|Finally,] work out <percent?{percent:num}% >sales tax on {what} and add it, [showing|giving] both amounts."
      - "[After that|Once you have that], I need the tax on {what}<percent? at {percent:num}%> and the sum of the two."
    reply:
      - "Tax is {part:money}, making {total:money} in all."
      - "At {percent:num}% the tax comes to {part:money}, and the total with tax is {total:money}."
    gaps:
      percent:
        names: [percent, rate, tax]
        question: ["What sales tax rate applies?", "Which tax rate should I use?"]
        answer: ["{percent:num}%.", "[We pay|Ours is|The rate is] {percent:num}%."]
