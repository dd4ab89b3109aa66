# A text may be dictated before its move's result is known, so it holds nothing from that result but `{value}`.
news:
  quoted:
    message:
      - "{firm} is [trading|quoted] at ${value} [right now|this morning]. [Thoughts?|Worth a look?]"
      - "You asked about {firm}: it's ${value} a share [today|at the moment]."
      - "[Latest|Current] price on {firm} is ${value}, [in case it helps|for our next chat]."
    post:
      - "{firm} at ${value} [today|this morning]. [Watching closely|Not advice, just curious]."
      - "[Coffee break|Lunchtime] market check: {firm} trades at ${value} a share."
      - "Is {firm} [a bargain|fair value] at ${value}? [Tell me why not|Opinions welcome]."
    note: ["{firm} share price: ${value}", "Quote for {firm} was ${value}", "Checked {firm}, trading at ${value}"]
  compared:
    message:
      - "I compared {firms}, and {value} has {trait}."
      - "{value} [wins|comes out ahead] in my comparison, with {trait}."
      - "Of the stocks we discussed, {value} shows {trait}. [Shall we talk?|Any objections?]"
    post:
      - "Lined up {firms} [today|over coffee], and {value} has {trait}."
      - "[Today's|My] stock face-off goes to {value} for {trait}."
      - "Homework done: {value} tops my shortlist with {trait}."
    note: ["Compared {firms}, and {value} came out ahead", "Of {firms}, {value} has {trait}", "Top of my stock shortlist is {value}"]
  singled_out:
    message: ["My stock screen turned up {value}. [Know anything about it?|Worth discussing?]", "Have a look at {value} when you get a [minute|chance].", "{value} stood out in [today's|this morning's] market check."]
    post: ["{value} stood out on my stock screen [today|this morning].", "Ran the numbers and {value} is the one to read up on.", "Anyone else following {value} [this week|lately]?"]
    note: ["Stock screen turned up {value}", "Read up on {value}", "Flagged in the market check: {value}"]
  watching:
    message: ["I've put {firms:list} on our watchlist.", "We're now tracking {firms:list}. [Shout if you hear anything|Send me any news you see].", "Added {firms:list} to the watchlist for our next review."]
    post: ["New on my watchlist: {firms:list}.", "Keeping an eye on {firms:list} this [quarter|month].", "Started following {firms:list}. [What should I read first?|Any opinions?]"]
    note: ["Now watching {firms:list}", "Watchlist addition: {firms:list}", "Review {firms:list} next month"]
  dropped:
    message: ["I took {value} off our watchlist.", "We're no longer tracking {value}, [just so you know|in case you look for it].", "{value} is gone from the watchlist. [Object now or never|Tell me if you want it back]."]
    post: ["Watchlist cleanup: goodbye, {value}.", "Stopped following {value} today. Fewer tickers, more focus.", "{value} has lost its spot on my watchlist."]
    note: ["Dropped from watchlist: {value}", "No longer tracking {value}", "Took {value} off the watchlist at the portfolio review"]
  bought:
    message:
      - "The {firm} buy is in, [ref|reference] {value}."
      - "I've [placed|submitted] our order for {firm} shares, ref {value}. [It hasn't filled yet|Will confirm once it fills]."
      - "For the books: {firm} purchase, [reference|broker ref] {value}."
    note: ["Buy order placed for {firm}, ref {value}", "{firm} purchase, reference {value}", "Waiting for the {firm} buy to fill, ref {value}"]
    ticket:
      - {title: "Record {firm} purchase", description: "Please enter the {firm} buy, ref {value}, in the investment ledger."}
      - {title: "Trade confirmation needed", description: "Send me written confirmation of the {firm} buy, reference {value}."}
      - {title: "Fee query on {firm} order", description: "What commission applies to our {firm} purchase? The reference is {value}."}
  offered:
    message: ["I've put {firm} shares up for sale, ref {value}.", "The {firm} sell order is in under reference {value}. [Proceeds to follow|Not filled yet].", "Heads up, we're selling {firm}. The broker's ref is {value}."]
    note: ["Sell order placed for {firm}, ref {value}", "{firm} sale, reference {value}", "Check proceeds of the {firm} sale, ref {value}"]
    ticket:
      - {title: "Tax paperwork for {firm} sale", description: "Please prepare the cost basis report for the {firm} sale, ref {value}."}
      - {title: "Record {firm} sale", description: "The {firm} sale, reference {value}, needs an entry in the investment ledger."}
      - {title: "Settlement date query", description: "When would the proceeds of our {firm} sale be available? The ref is {value}."}
  canceled:
    message: ["I canceled the {firm} order, ref {value}, so leave it out of the books.", "The {firm} trade is off, ref {value}. [I'll explain later|We can revisit it].", "Change of plan: I've pulled the {firm} order, reference {value}."]
    note: ["Canceled the {firm} order, ref {value}", "{firm} order pulled before it filled, ref {value}", "Do not book the {firm} trade, reference {value}"]
    ticket:
      - {title: "Confirm canceled order", description: "Please confirm there is no fee for the canceled {firm} order, ref {value}."}
      - {title: "Remove {firm} order from ledger", description: "The {firm} trade, reference {value}, was canceled and should not be booked."}
      - {title: "Cancellation record needed", description: "Our auditor needs proof that we canceled the {firm} order, ref {value}."}
  cleared:
    message: ["I've canceled all our unfilled stock orders.", "The order book is clear, so nothing will fill unexpectedly.", "Old limit orders are all withdrawn. Let's agree on new ones."]
    note: ["All unfilled orders canceled", "Order book cleared", "No stock orders outstanding after the review"]
  looked_up:
    message: ["The price on {order} is ${value} a share.", "I checked {order}: ${value} per share.", "For your spreadsheet, {order} shows a unit price of ${value}."]
    note: ["Share price on {order}: ${value}", "{order:cap} was priced at ${value} a share", "Verified ${value} per share on {order}"]
    ticket:
      - {title: "Order price query", description: "Please check the ledger against the ${value} share price on {order}."}
      - {title: "Contract note missing", description: "I need the paperwork for {order}, priced at ${value} a share."}
      - {title: "Reconcile a stock order", description: "The broker shows ${value} per share for {order}. Please match our records."}
  balance:
    message: ["We have ${value} in cash at the broker.", "Trading balance stands at ${value} [today|this morning].", "For the {project} budget, the brokerage account holds ${value}."]
    note: ["Brokerage cash: ${value}", "Trading balance checked, ${value}", "Cash on hand at the broker is ${value}"]
    ticket:
      - {title: "Reconcile brokerage cash", description: "The broker shows ${value} in cash. Please check it against our ledger."}
      - {title: "Balance letter needed", description: "Please request written proof of our ${value} trading balance."}
      - {title: "Interest on idle cash", description: "Is the ${value} in the trading account earning any interest?"}
  deposit:
    message: ["Deposit made. The trading account now holds ${value}.", "I topped up the brokerage account, so we're at ${value}.", "Funds are in and the new balance is ${value}."]
    note: ["Brokerage balance after deposit: ${value}", "Topped up, brokerage cash now ${value}", "Deposit done, trading account at ${value}"]
    ticket:
      - {title: "Deposit receipt needed", description: "Please send a receipt for the deposit that took the balance to ${value}."}
      - {title: "Book brokerage deposit", description: "Update the ledger so that trading cash reads ${value}."}
      - {title: "Match a deposit to the bank", description: "Today's top-up left ${value} at the broker and needs reconciling."}
  withdrawal:
    message: ["Withdrawal done, which leaves ${value} at the broker.", "I took some cash out of trading. We're down to ${value}.", "The money is on its way, and ${value} stays in the brokerage account."]
    note: ["Brokerage balance after withdrawal: ${value}", "Cash drawn, ${value} left at the broker", "Withdrawal done, trading account at ${value}"]
    ticket:
      - {title: "Track brokerage withdrawal", description: "Tell me when today's withdrawal reaches the bank. The balance at the broker is now ${value}."}
      - {title: "Book a withdrawal", description: "Please adjust trading cash in the ledger to ${value}."}
      - {title: "Withdrawal advice needed", description: "I need the paperwork for the payout that left a balance of ${value}."}
  statement:
    message: ["Our biggest brokerage deposit in {month} was ${value}.", "Can you find the bank entry for the ${value} deposit in {month}?", "I went through {month}, and the top deposit came to ${value}."]
    note: ["Largest {month} brokerage deposit: ${value}", "{month} statement checked, top deposit ${value}", "Find the receipt for the {month} deposit of ${value}"]
    ticket:
      - {title: "Missing {month} receipt", description: "We have no paperwork for the ${value} brokerage deposit."}
      - {title: "Deposit not in the ledger", description: "Please book the ${value} paid to the broker in {month}."}
      - {title: "Source of {month} deposit", description: "Which bank account did the ${value} deposit come from?"}
