# Openings, the session and cash.
lines:
  opening:
    terse:
      - "[Reviewing|Working on] {pot}."
      - "[Brokerage|Portfolio] [admin|housekeeping] for {org}."
      - "[Monthly|Quarterly] [pass over|check on] {pot}."
      - "Investments [today|first], {project} [later|after]."
      - "Covering {pot} for {peer}."
      - "[Market's open|Trading day]. [Ten|Twenty] minutes to go over {pot}."
    chatty:
      - "I [somehow ended up|got volunteered to be] in charge of {pot} at {org}."
      - "We're {trade:a}, not [Wall Street types|financiers], but I [do enjoy|rather like] tending {pot}."
      - "With the {event} [coming up|on the horizon], I'm finally giving {pot} some [attention|love]."
      - "It's a [slow|quiet|rainy] morning at {org}, [so|and] I [finally|actually] have time for [our investments|the portfolio]."
      - "{peer} used to [handle|run] {pot} and has [handed|passed] it to me, [sticky notes and all|with very few instructions]."
      - "We're hoping {pot} will [help pay for|one day cover] the {project}, so I [check in|look in] now and then."
      - "I've [made a pot of coffee|shut the office door] and [set aside|blocked out] [an hour|some time|the morning] for [the portfolio|our investments]."
    formal:
      - "I [administer|oversee|am responsible for] {pot} at {org}."
      - "{org} is [conducting|carrying out] its [periodic|quarterly] review of {pot}."
      - "As treasurer of {trade:a}, I have [several|a few] brokerage matters to [attend to|settle]."
      - "[Ahead of|In preparation for] the {event}, I am putting {pot} in order."
      - "This [concerns|relates to] {pot}, which is [earmarked|intended] for the {project}."
      - "I am [acting|deputizing] for {peer} on the investments of {org} this [week|month]."
    hurried:
      - "[only got|got maybe] [five|ten] minutes to [look at|go over] {pot}."
      - "doing {pot} from [my phone|the parking lot|the train]."
      - "{project} is eating my [day|week] but the portfolio can't wait."
      - "{peer} is [out|off sick] so {pot} is on me."
      - "[squeezing in|sneaking in] some trading before the {event}."
      - "[way|badly] behind on the {org} investments."

  signed_out:
    leads: true
    anyone:
      - "I'm [signed|logged] out of the [brokerage|trading account|broker's site], so [sign|log] me in first as {username}<password? with password {password}|>."
      - "[Log|Sign] me in to [the broker|trading|the brokerage] first as {username}<password?, password {password}|>."
      - "My [trading|brokerage] session [expired|timed out|ran out], so first [sign|log] me in as {username}<password? with password {password}|>."
      - "The broker [logged|signed] me out [overnight|earlier], so [get|sign] me back in first as {username}<password? (password {password})|>."
    reply: ["You're signed in as {username}.", "I logged you in."]
    gaps: &password
      password:
        names: [password, credential, passcode]
        question: ["What's the password for {username}?", "I need your trading password to sign you in. What is it?"]
        answer: ["It's {password}", "[The password is|Sorry, use|Try] {password}"]

  check_session:
    terse:
      - "Am I [signed|logged] in to the broker? If not, use {username}<password?, password {password}|>. Then [my|the] cash balance."
      - "Check my trading login status. If [out|signed out]: user {username}<password?, password {password}|>. Then [report|give me] the balance."
      - "Check if I'm still [logged|signed] in to trading; sign in as {username}<password? with {password}|> only if needed. How much cash is in the trading account?"
    chatty:
      - "I can never tell whether the broker has [kicked|logged] me out. Could you check, sign me in as {username}<password? with the password {password}|> if it has, and tell me my balance?"
      - "I [think|believe] I left my trading session open [yesterday|last night], but [do check|please make sure]. If not, I'm {username}<password? and the password is {password}|>. Then I'd love to know how much cash we have."
      - "Would you see if I'm still logged in to the brokerage? My username is {username}<password? and my password is {password}|> in case I'm not. After that, what's the balance [looking like|these days]?"
    formal:
      - "Please [verify|confirm] whether my trading session is active. If it is not, sign in as {username}<password? with the password {password}|>. Then [state|report] the cash balance."
      - "[Kindly|Please] check my login status with the broker, signing in as {username}<password? (password {password})|> only if necessary, and tell me the account balance."
      - "I am [uncertain|unsure] whether I remain signed in for trading. Please check; [if I am not|should you need them], my username is {username}<password? and my password {password}|>. What is the balance?"
    hurried:
      - "check if I'm still logged in to the broker, if not it's {username}<password? password {password}|> and then tell me the balance"
      - "[no idea|not sure] if my trading session died, check and log in as {username}<password? with {password}|> if so, need the cash balance"
      - "am I signed in for trading, if not use {username}<password? pw {password}|> then how much cash is there"
    reply:
      - "<active?You were already signed in|You were signed out, so I logged you in>. Your balance is {balance:money}."
      - "<active?Your session is still active|Your session had ended, and I signed you back in>. The account holds {balance:money}."
    gaps: *password

  show_balance:
    terse:
      - "[Cash|Current] balance in the [trading|brokerage] account<number?, plus the account number|>?"
      - "How much cash is [at|with] the broker?<number? Account ID too.|>"
      - "[Need|Give me] my trading balance<number? and account ID|>."
    chatty:
      - "I'd better [see|know] what I have to [play|work] with before getting ideas. What's the balance in the trading account<number?, and what's its account number|>?"
      - "{peer} and I [guessed|came up with] two very different figures for our brokerage cash. [Could|Can] you settle it with the real balance<number? and the account ID|>?"
      - "I'm [sketching out|working on] a budget for the {project}, and it would help to know how much cash [sits|is parked] with the broker<number?, along with the account number|>."
    formal:
      - "[Please|Kindly] [state|confirm] the cash balance of the [brokerage|trading] account<number?, together with its account number|>."
      - "For the [monthly|management] accounts, I [require|need] our present trading balance<number? and the account ID|>."
      - "What [sum|balance] does the brokerage account [currently|presently] hold<number?, and under which account number|>?"
    hurried:
      - "how much cash is in the trading account<number? and what's the account number|>, [filling in a form|{peer} needs it]"
      - "[need|get me] the brokerage balance<number? and account ID|> [for a spreadsheet|before my call with {adviser}]"
      - "what's my trading balance [at|sitting at]<number? plus the account number|>, [can't get|can't seem to get] into the app"
    then: ["[Also|And] [tell me|give me] the trading account's cash balance<number? and its account number|>.", "[And|Also,] how much cash is in the brokerage account<number?, and what's its ID|>?"]
    reply: ["<number?Account {number}|Your account> holds {balance:money}.", "The balance is {balance:money}<number?, in account {number}|>."]

  deposit: &deposit
    terse:
      - "[Deposit|Pay] <sum?{sum}|some money> into the [trading|brokerage] account."
      - "[Fund|Top up] the [trading |brokerage ]account<sum? with {sum}|>."
      - "[Add|Move] <sum?{sum}|this month's contribution> to my trading balance."
      - "Put <sum?{sum}|more cash> into the brokerage account. [Today|{peer} approved]."
    chatty:
      - "We had a [better|busier] month than [expected|I feared], so let's [put|tuck] <sum?{sum}|some of the surplus> into the trading account."
      - "A refund from {vendor} [finally|just] came through. [Could|Would] you deposit <sum?{sum}|some money> [with the broker|in the brokerage account] before I spend it on {good}?"
      - "I [sleep better|feel happier] with a [cushion|bit of slack] in the trading account. Please [top it up with|add] <sum?{sum}|a bit more>."
      - "I [promised|told] {peer} I'd keep [feeding|building up] the brokerage balance, so [go ahead and|let's] pay in <sum?{sum}|the next installment>."
    formal:
      - "[Please|Kindly] [credit|fund] the [trading|brokerage] account<sum? with {sum}|>."
      - "{peer} has [approved|released] a further contribution. I would like <sum?{sum}|it> [deposited in|paid into] the trading account."
      - "To [maintain|preserve] our cash [reserve|position], please deposit <sum?{sum}|additional funds> [with the broker|into the brokerage account]."
      - "[Would|Could] you [arrange|make] a deposit<sum? of {sum}|> to the trading account? It [forms part of|comes under] this quarter's plan."
    hurried:
      - "[put|throw|drop] <sum?{sum}|some cash> into the trading account, [meant to do it|should've done it] [Monday|last week]"
      - "[top up|fund] the brokerage account<sum? with {sum}|> before {peer} [asks again|notices I forgot]"
      - "need <sum?{sum}|money> [deposited|paid in] [at|with] the broker [today|this morning]"
      - "deposit <sum?{sum}|the contribution> to my trading balance, [then I've got to|got to] [call {vendor}|order {good}]"
    then:
      - "[Then|After that,|Also] [deposit|pay] <sum?{sum}|some money> into the trading account."
      - "[Next|Once that's done], [fund|top up] the brokerage account<sum? with {sum}|>."
    reply: ["I deposited {amount:money}, which brings the balance to {balance:money}.", "{amount:money} is in. Your balance is now {balance:money}."]
    gaps:
      sum:
        names: [how much, amount, sum, figure]
        question: ["How much would you like to deposit?", "What amount should I add to the account?"]
        answer: ["{sum:cap}.", "[Make it|Put in|Let's do] {sum}."]
  repeat_deposit: *deposit

  cover_order:
    terse:
      - "[Deposit|Pay in] [exactly |]what {order} [costs|comes to]."
      - "[Cover|Fund] {order} with new cash: deposit its [exact|full] [cost|total]."
      - "[Top up|Fund] the account by the [exact |full ]cost of {order}."
    chatty:
      - "I'd [rather not|hate to] [dip into|run down] our cash for {order}. [Could|Would] you deposit exactly what it [costs|comes to]?"
      - "{peer} [likes|wants] every purchase paid for with [fresh|new] money, so let's [pay in|deposit] the [exact|full] cost of {order}."
      - "I [sleep better|feel happier] when the cushion stays [intact|where it is]. Please [add|deposit] whatever {order} [adds up to|will cost], to the cent."
    formal:
      - "[Please|Kindly] deposit the [exact|precise] [cost|value] of {order}, so that our [reserve|cash position] is [unaffected|preserved]."
      - "We [fund|pay for] each purchase separately. [Would|Could] you [credit|fund] the account with the [full|exact] cost of {order}?"
      - "{peer} has [released|approved] the money for {order}. Please [deposit|pay in] exactly what it [costs|totals]."
    hurried:
      - "[deposit|pay in] [exactly |]what {order} costs, don't want it [eating|draining] our cash"
      - "[forgot|still need] to fund {order}, [deposit|put in] the exact [total|cost]"
      - "top up the account by [whatever|exactly what] {order} comes to, {peer} [okayed it|said to]"
    reply: ["That order comes to {amount:money}. I deposited it, and the balance is now {balance:money}.", "I deposited {amount:money} to cover the order, which brings you to {balance:money}."]

  top_up_if_low:
    terse:
      - "Trading balance under <floor?{floor:money}|my minimum>? If so, deposit [the exact difference|exactly the shortfall]."
      - "[Check|Read] the brokerage cash. If it's below <floor?{floor:money}|my target>, top it up to exactly that."
      - "Trading cash [has to|must] stay at <floor?{floor:money}|my minimum> or more. [Fund|Cover] any shortfall, to the cent."
    chatty:
      - "I like to keep at least <floor?{floor:money}|my usual cushion> in the trading account, [mostly for my nerves|just in case]. If the balance has [slipped|dipped] below that, could you add exactly enough to get back there?"
      - "{peer} and I agreed the brokerage balance should never [fall|drop] under <floor?{floor:money}|our minimum>. Have a look, and if it's short, deposit [just|precisely] the difference."
      - "Are we still at <floor?{floor:money}|my comfort level> or more in trading cash? If so, [wonderful|lovely]; if not, please bring the balance up to that exact figure."
    formal:
      - "Our policy [requires|stipulates] a trading balance of at least <floor?{floor:money}|our minimum>. Should it be lower, please deposit the [precise|exact] shortfall."
      - "[Kindly|Please] compare the brokerage balance with our <floor?{floor:money} |>[minimum|reserve requirement] and, if it falls short, fund exactly the difference."
      - "If the trading account holds less than <floor?{floor:money}|our minimum>, [restore|raise] it to precisely that amount; otherwise no deposit is [needed|required]."
    hurried:
      - "if trading cash is under <floor?{floor:money}|my minimum> top it up to exactly that, [otherwise|else] leave it"
      - "brokerage balance [has|needs] to be at least <floor?{floor:money}|our target> [by tonight|for month end], check and deposit the exact gap if there is one"
      - "are we below <floor?{floor:money}|our minimum> at the broker, if yes add [just|exactly] the difference"
    reply:
      - "The balance <amount?was {before:money}, so I deposited {amount:money} to reach {balance:money}|is {before:money}, above {floor:money}, so no deposit was needed>."
      - "<amount?You were {amount:money} short. I added that, and the account now holds {balance:money}|You have {before:money}, which clears your minimum, so I added nothing>."
    gaps:
      floor:
        names: [minimum, target, amount, figure, how much, level, floor, threshold, balance]
        question: ["What minimum balance do you want to keep?", "What's the target figure for the balance?"]
        answer: ["{floor:money}.", "[It's|The figure is|We keep] {floor:money}."]

  withdraw: &withdraw
    terse:
      - "Withdraw <sum?{sum}|some cash> from the [trading|brokerage] account."
      - "{vendor} invoice due. [Take|Pull] <sum?{sum}|the money for it> out of the trading account."
      - "[Cash out|Draw] <sum?{sum}|funds> from the broker. [It's for|Needed for] the {project}."
      - "[Withdrawal|Payout] from the brokerage account<sum?: {sum}|, please>."
    chatty:
      - "The {project} is [costing|eating up] more than [anyone guessed|we planned], [naturally|of course]. Could you withdraw <sum?{sum}|some money> from the trading account?"
      - "A bill from {vendor} [just came in|is due this week] and [checking is running low|they won't wait]. Let's take <sum?{sum}|some cash> out of the brokerage account."
      - "I'd [rather|prefer to] have some money back in the bank [before|ahead of] the {event}. Please [pull|withdraw] <sum?{sum}|a chunk> from my trading account."
      - "{peer} [pointed out|reminded me] that [payroll|rent] is next week, so [would|could] you move <sum?{sum}|some funds> out of the brokerage account?"
    formal:
      - "[Please|Kindly] withdraw <sum?{sum}|funds> from the [trading|brokerage] account [to meet|toward] the costs of the {event}."
      - "An invoice from {vendor} [falls due|is payable] shortly. I would like <sum?{sum}|a sum> [withdrawn|released] from the brokerage account."
      - "We [require|are short of] working capital for the {project}. [Would|Could] you draw <sum?{sum}|funds> from the trading account?"
      - "{peer} has [authorized|signed for] a withdrawal from the brokerage account. Please take out <sum?{sum}|the funds>."
    hurried:
      - "[pull|take] <sum?{sum}|some cash> out of the trading account, {vendor} [wants to be paid|is chasing us]"
      - "need to withdraw <sum?{sum}|money> from the broker [today|now], [deposit's|payment's] due for the {event}"
      - "[need cash for|have to pay] a supplier's [bill|invoice] so withdraw <sum?{sum}|some funds> from the brokerage account"
      - "withdraw <sum?{sum}|cash> from trading [pls|for me], [payroll|rent] [hits|goes out] tomorrow"
    then:
      - "[Then|After that,|Next,] withdraw <sum?{sum}|some cash> from the trading account."
      - "[I also need|I'd also like] <sum?{sum}|some money> [taken out of|withdrawn from] the brokerage account [afterward|once that's done]."
    reply: ["I withdrew {amount:money}, leaving {balance:money}.", "The withdrawal of {amount:money} went through. Your balance is {balance:money}."]
    gaps:
      sum:
        names: [how much, amount, sum, figure]
        question: ["How much should I withdraw?", "What amount do you want to take out?"]
        answer: ["{sum:cap}.", "[Take out|Make it|I need] {sum}."]
  skim_balance: *withdraw
  withdraw_freed: *withdraw

  statement:
    terse:
      - "[Brokerage|Trading] statement, {start:date} to {end:date}. [Amount of each|List every] {kind}."
      - "[Pull|Get] account activity for {start:date} through {end:date}. [Need|Show] each {kind} amount."
      - "Every {kind} on the trading account between {start:date} and {end:date}, with [amounts|the sums]."
    chatty:
      - "Our bank statement and my notes [don't agree|tell different stories]. Could you pull the trading account's history from {start:date} to {end:date} and read me each {kind} amount?"
      - "{peer} is [catching up on|wrestling with] the books and has one month left. What was every {kind} at the broker between {start:date} and {end:date}, and for how much?"
      - "I [mislaid|spilled coffee on] the brokerage statement for {start:date} through {end:date}. Would you [fetch|look up] just that stretch and tell me the amount of each {kind}?"
    formal:
      - "[Please|Kindly] retrieve the brokerage history for the period {start:date} to {end:date}, and state the amount of each {kind}."
      - "Our [auditor|accountant] is examining {start:date} through {end:date}. For that period, please [itemize|list] every {kind} on the trading account with its amount."
      - "I [require|would like] a trading statement [covering|limited to] {start:date} to {end:date}, [showing|giving] the value of each {kind}."
    hurried:
      - "[need|pull] trading account activity {start:date} to {end:date}, just each {kind} amount"
      - "[bookkeeper|{peer}] wants every {kind} at the broker from {start:date} through {end:date}, [amounts please|how much was each]"
      - "[grab|get] the brokerage statement for {start:date} to {end:date} and [list|read me] each {kind} with the amount"
    reply: ["Here's what that period shows:{rows:lines}", "From {start:date} to {end:date}:{rows:lines}"]

  sign_out:
    terse: ["[Done|That's all]. [Log|Sign] me out of [trading|the broker].", "[Log|Sign] out of the [trading|brokerage] account.", "[Finished|Enough] for today. Log me out of [the brokerage|trading]."]
    chatty:
      - "That's [plenty of|enough] high finance for one [morning|day]. [Could|Would] you sign me out of the brokerage?"
      - "{peer} [uses|borrows] this [laptop|computer] after me, so please log me out of the trading account. [Thanks for the help|You've been a great help]!"
      - "I'd better get back to the {project} before I'm tempted to [tinker|fiddle] any more. Sign me out of the [broker|trading platform], would you?"
    formal:
      - "That [concludes|completes] my business. [Please|Kindly] sign me out of the [trading|brokerage] account."
      - "As this is a shared [workstation|terminal], I would like to be logged out of the trading platform [now|before I leave]."
      - "No further [instructions|transactions] are [planned|needed] today; please log out of the brokerage [session|system]."
    hurried:
      - "[gotta go|out of time], log me out of [trading|the broker]"
      - "sign me out of the brokerage, [leaving my desk|handing the tablet to {peer}]"
      - "{vendor} [is at the door|just showed up], [log|sign] out of the trading account for me"
    then: ["[Then|After that,|Finally,] [log|sign] me out of [the trading account|the brokerage].", "[When that's done|Last of all], [log|sign] out of the [broker|trading platform]."]
    reply: ["You're signed out of your trading account.", "I've logged you out."]
