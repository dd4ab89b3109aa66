lines:
  grow_savings:
    terse:
      - "{deposit:money} <percent?at {percent}%|on deposit>, compounded yearly, {years} years. Balance? No rounding along the way."
      - "{fund:cap}: {deposit:money}<percent?, {percent}% a year>, annual compounding. Balance after {years} years? Has to match the bank, so no rounding midway."
      - "Grow {deposit:money} for {years} years<percent? at {percent}%>, compounding annually. Don't round as you go."
    chatty:
      - "We've [scraped together|put by] {deposit:money} for the {fund}, and it <percent?earns {percent}%|earns interest> compounded yearly. What will it be in {years} years? Don't round partway through, I want to match the bank."
      - "I keep [daydreaming|wondering] about leaving our {deposit:money} untouched for {years} years<percent? at {percent}%>, compounding once a year. [Could|Can] you find the balance, without rounding along the way?"
      - "The bank [offers|is dangling] <percent?{percent}%|a fixed rate>, compounded annually, if we lock the {fund} away for {years} years. Starting from {deposit:money}, where do we end up? Every cent counts, so no rounding midway."
    formal:
      - "The {fund} holds {deposit:money} at <percent?{percent}%|a fixed rate>, compounded annually. [Please|Kindly] project the balance after {years} years, without intermediate rounding."
      - "What will a deposit of {deposit:money} be worth in {years} years with yearly compounding<percent? at {percent}%>? It must agree with the bank's figure, so please avoid rounding midway."
      - "We [propose|plan] to invest {deposit:money} for {years} years<percent? at {percent}% per annum>, compounded [yearly|annually]. What [will|would] the [closing|final] balance be? [Please|Kindly] avoid rounding along the way."
    hurried:
      - "{deposit:money} in the {fund}<percent? at {percent}%> compounding yearly, what's it after {years} years, no rounding midway."
      - "bank needs an answer, {deposit:money} for {years} years<percent? at {percent}%> compounded annually, final balance pls, don't round as you go."
      - "what does {deposit:money} turn into over {years} years<percent?, {percent}%> compounded yearly, has to match the bank so no rounding partway."
    reply:
      - "The growth factor is about {factor:num}, so the balance reaches {balance:money}."
      - "After {years} years you would have {balance:money}."
    gaps:
      percent: &percent
        names: [rate, percent, interest, apy, yield]
        question: ["What is the annual interest rate?", "What rate of interest would it earn?"]
        answer: ["{percent}% a year.", "[It pays|The rate is] {percent}%."]

  rethink_plan:
    terse:
      - "Redo it <new_rate?at <percent?{percent}%|the rate from {lender}> over {term}|for <years?{years} years|the other term> at {rate}>. Same deposit, no rounding midway."
      - "<new_rate?{lender:cap} pays <percent?{percent}%|more>. Balance over {term}|Term changes<years? to {years} years>. Balance at {rate}>? Again, no rounding midway."
      - "Same deposit, <new_rate?{term}, <percent?{percent}%|better rate>|{rate}, <years?{years} years|new term>>. Closing balance? Don't round as you go."
    chatty:
      - "<new_rate?I just saw that {lender} pays <percent?{percent}%|a bit more>. What would our deposit become there over {term}|{colleague} thinks we'll want the money after <years?{years} years|a different stretch> instead. What would the deposit become by then at {rate}>? No rounding along the way, same as before."
      - "Now I'm second-guessing myself. Suppose the same deposit <new_rate?earned <percent?{percent}%|what {lender} offers> for {term}|sat for <years?{years} years|the other term on offer> at {rate}>: where does it end up, if we don't round along the way?"
      - "[Could|Can] we try another scenario? Keep the deposit and <new_rate?{term}, but use <percent?{percent}%|the rate I got from {lender}>|{rate}, but make it <years?{years} years|a different term>>, and get the balance without rounding midway."
    formal:
      - "[Please|Kindly] repeat the projection for the same deposit <new_rate?over {term} at <percent?{percent}%|the rate quoted by {lender}>|at {rate} over <years?{years} years|the revised term>>, again without intermediate rounding."
      - "<new_rate?We have an offer<percent? of {percent}%> from {lender}. What balance results over {term}|The term has been amended<years? to {years} years>. What balance results at {rate}>? As before, please avoid rounding midway."
      - "As an alternative, assume <new_rate?<percent?{percent}%|the improved rate> and {term}|<years?{years} years|a different term> and {rate}>. Calculate the closing balance on our deposit, with no rounding along the way."
    hurried:
      - "[wait|hmm] <new_rate?{lender} does <percent?{percent}%|better>, rerun the balance over {term}|<years?make it {years} years|the term's different>, rerun the balance at {rate}>, still no rounding midway."
      - "same deposit but <new_rate?<percent?{percent}%|the new rate> for {term}|<years?{years} years|the other term> at {rate}>, what's the balance, don't round as you go."
      - "plan changed, <new_rate?<percent?{percent}%|different rate> now over {term}|<years?{years} years|different term> now at {rate}>, new balance pls, no rounding partway."
    reply:
      - "In that case the balance reaches {balance:money}."
      - "The factor becomes about {factor:num}, giving {balance:money}."
    gaps:
      percent: *percent
      years:
        names: [year, term, long, period, duration]
        question: ["How many years should I use?", "What is the new term, in years?"]
        answer: ["{years} years.", "[Make it|We're looking at] {years} years."]

  interest_earned:
    terse:
      - "Interest portion of {what}? Also as a percent of the deposit."
      - "{what:cap} minus the deposit, then that as a percentage of the deposit."
      - "Dollars earned, going by {what}, and percent gain on the deposit?"
    chatty:
      - "How much of {what} is [free money|pure interest], once you take out what we put in? And what percentage of the deposit is that?"
      - "{colleague} will ask what we actually [gain|earn]. [Could|Can] you subtract our deposit from {what} and put the result as a percentage of the deposit?"
      - "I'd like to see whether the wait is worth it, so what's {what} less our starting sum, in dollars and as a percentage of that sum?"
    formal:
      - "[Please|Kindly] deduct the principal from {what} to give the interest earned, and express that as a percentage of the principal."
      - "By how much does {what} exceed the original deposit, both in dollars and as a percentage of it?"
      - "The accounts show interest separately. Derive it from {what}, along with its percentage of the deposit."
    hurried:
      - "how much of {what} is interest, and what percent of the deposit is that?"
      - "take the deposit off {what}, what did we make, dollars and percent of deposit?"
      - "need just the interest out of {what} plus that as a percent of what we put in."
    then:
      - "[Then|Next,] subtract the deposit from {what} to show the interest, and give that as a percentage of the deposit."
      - "[And|Also,] how much of {what} is interest, in dollars and as a percent of the deposit?"
    reply:
      - "The interest is {interest:money}, or {gain:round}% of the deposit."
      - "You would earn {interest:money}, a gain of {gain:round}%."

  doubling_time:
    terse:
      - "Years to double at {rate}? Log of 2, one year's growth factor as base, {digits} significant digits."
      - "Doubling time at {rate}: a single log of 2, base 1 plus the rate, {digits} significant figures."
      - "No rule of 72. Exact doubling time at {rate}: log of 2, base 1 plus the rate, {digits} significant digits."
    chatty:
      - "How long until the money doubles at {rate}? I [gather|remember] it's the [log|logarithm] of 2 [with|using] one plus the rate as the base, and {digits} significant digits would be [lovely|plenty]."
      - "{colleague} [swears by|keeps quoting] the rule of 72, but I want the true doubling time at {rate}. Take the log of 2, using a single year's growth factor as base, to {digits} significant figures."
      - "Just for fun, when would we have twice as much at {rate}? Use {digits} significant digits for the logarithm of 2, with the one-year factor as its base."
    formal:
      - "[Please|Kindly] give the doubling period at {rate}, as the logarithm of 2 to the base of the annual growth factor, to {digits} significant digits."
      - "In how many years does the principal double at {rate}? Evaluate one logarithm of 2, with base one plus the rate, at {digits} significant figures."
      - "To {digits} significant digits, I require the doubling time at {rate}: the log of 2 whose base is the one-year factor."
    hurried:
      - "when does it double at {rate}, [log|logarithm] of 2 [with|using] [the one-year factor|one year's growth factor|1 plus the rate] as [base|the base], {digits} sig figs."
      - "doubling time at {rate} pls, {digits} significant digits, it's log of 2 in base one plus the rate."
      - "years till it's twice as big at {rate}? one log of 2, base is a year's growth factor, {digits} significant figures."
    then:
      - "[Also|Then] [find|get me] the doubling time at {rate}. It's the [log|logarithm] of 2 [with|using] [the one-year factor|1 plus the rate] as base, to {digits} significant digits."
      - "[And|Plus,] how many years [until it doubles|to double it] at {rate}? [Take|Use] one log of 2, base [1|one] plus the rate, {digits} significant figures."
    reply: ["It doubles in {years} years.", "Doubling takes {years} years at that rate."]

  time_to_goal:
    terse:
      - "Goal<goal? is {goal:money}| has been set>. Years at {rate}? Divide by the deposit; log of the full ratio, base 1 plus the rate, {digits} significant digits."
      - "Time to <goal?{goal:money}|our goal> at {rate}: unrounded goal-to-deposit ratio, then its log in the one-year factor, {digits} significant figures."
      - "Years until <goal?{goal:money}|we hit target>, at {rate}. One log of target over deposit, unrounded, yearly factor as base, {digits} significant digits."
    chatty:
      - "What we [really|ultimately] need is <goal?{goal:money}|a bigger sum>. How many years is that at {rate}? Divide it by the deposit, then take the log of the whole ratio with [the one-year factor|one year's growth factor|1 plus the rate] as [base|the base], to {digits} significant digits."
      - "{colleague} has [big plans|a wish list] costing <goal?{goal:money}|quite a bit more>. When do we get there at {rate}? Use the unrounded ratio to our deposit, and its log in base one plus the rate at {digits} significant figures."
      - "I'd love to know the year we reach <goal?{goal:money}|our goal> at {rate}. It should be one logarithm, {digits} significant digits, of the exact goal-to-deposit ratio, with a year's growth factor for the base."
    formal:
      - "Our objective <goal?is {goal:money}|has been fixed>. Divide it by the principal, and give the years required at {rate} as the logarithm of that unrounded ratio, base one plus the rate, to {digits} significant digits."
      - "How many years at {rate} bring the deposit to <goal?{goal:money}|the target>? Take the logarithm of their exact ratio to the base of the annual factor, at {digits} significant figures."
      - "[Please|Kindly] determine when <goal?{goal:money}|our target> is reached at {rate}, from the full target-to-principal ratio and a single logarithm based on the yearly factor, to {digits} significant digits."
    hurried:
      - "how many years to <goal?{goal:money}|our goal> at {rate}, divide by the deposit then log the full ratio, base one plus the rate, {digits} sig figs."
      - "we need <goal?{goal:money}|more than that>, when's that at {rate}? exact ratio to the deposit, one log with the yearly factor as base, {digits} significant digits."
      - "years till <goal?{goal:money}|target> at {rate} pls, log of target over deposit unrounded, base is the one-year factor, {digits} significant figures."
    reply:
      - "That is about {multiple:round} times the deposit, which takes {years} years."
      - "You would reach {goal:money} after {years} years."
    gaps:
      goal:
        names: [goal, target, amount, much, sum, objective, cost]
        question: ["What amount are you aiming for?", "How much is the goal?"]
        answer: ["{goal:money}.", "[We need|The goal is|We're aiming for] {goal:money}."]
