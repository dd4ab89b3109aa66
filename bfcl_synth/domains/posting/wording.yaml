# What is said beside a request, and the news that other classes pass on.
lines:
  opening:
    terse:
      - "Twitter [chores|upkeep|catch-up] before the {event}."
      - "[On|Covering] social for {org} [today|this week]."
      - "{event:cap} [soon|next week|coming up]."
      - "{org}, [publicity|outreach] [round|push]."
      - "Feed's been [neglected|quiet|gathering dust]."
      - "[Ten|Five|Twenty] minutes for Twitter."
    chatty:
      - "The {event} is [creeping up on us|nearly here] and I've [somehow|accidentally] become the Twitter person at {org}."
      - "I've been so [buried in|wrapped up in] the {project} that I [haven't opened|forgot all about] Twitter for [weeks|ages]."
      - "[Running|Working at] a {trade} [doesn't leave much|leaves little|hardly leaves] [time|energy] for [social media|Twitter|posting], [but|yet] the {event} [deserves|needs] some noise."
      - "It's a [rare quiet|slow] [morning|afternoon] at {org}, [so|and] I'm [finally|at last|happily] [tending to|catching up on] my [feed|Twitter|timeline]."
      - "Everyone at {org} [agreed|promised] to be [livelier|more visible] online before the {event}, me included."
      - "I've [made a pot of coffee|got my feet up] and I'm [determined|ready] to get my Twitter [in shape|sorted] for the {event}."
    formal:
      - "I [handle|oversee] [public communications|outreach] for {org}, a {trade}."
      - "{org} is [preparing|getting ready] for the {event}, and I am [attending to|responsible for] our Twitter presence."
      - "With the {event} [approaching|drawing near|imminent], my Twitter [account|profile] [requires|is due] [some|a little] [attention|upkeep]."
      - "I have been asked to [raise|improve] the [profile|visibility] of {org} while the {project} is under way."
      - "This concerns [publicity|social media] for the [upcoming|forthcoming] {event}."
      - "I [use|rely on] my [own|personal] Twitter [account|profile] to [represent|speak for] {org}."
    hurried:
      - "[way|so] behind on twitter and the {event} is [almost here|next week]."
      - "got [five minutes|a sec] before a {project} [meeting|call]."
      - "[swamped|slammed] at {org}, doing socials from my phone."
      - "{event} prep is [eating|wrecking] my [day|week]."
      - "[supposed|meant] to do the twitter stuff [yesterday|days ago], oops."
      - "[in line for coffee|walking into {org}] so being [quick|brief]."

  signed_out:
    terse:
      - "[Signed|Logged] out of Twitter[, so log in|. Sign in first]: {username}<password?, password {password:q}|>."
      - "Twitter login [needed|required] first. [User|Username] {username}<password?, password {password:q}|>."
      - "[Not signed in|Session expired]; log in to Twitter as {username}<password? with {password:q}|>."
    chatty:
      - "[Oh, and|Annoyingly,] Twitter [logged|signed] me out, so [get me back in|sign me in] as {username}<password? with the password {password:q}|>."
      - "You'll [need|have] to log me in to Twitter [first|before anything]: I'm {username}<password? and my password is {password:q}|>."
      - "I [got a new phone|cleared my cookies] and I'm signed out, so [do|please] log in as {username}<password?, password {password:q}|>."
    formal:
      - "I am [currently|at present] signed out of Twitter; [please|kindly] log in as {username}<password? with the password {password:q}|>."
      - "My Twitter session has [expired|lapsed], so sign in [first|beforehand]. The username is {username}<password? and the password is {password:q}|>."
      - "[Begin|Start] by signing in to Twitter, [using|under] the username {username}<password? and password {password:q}|>."
    hurried:
      - "[oh and|also] twitter [kicked|logged] me out, sign in as {username}<password? password {password:q}|>."
      - "not logged in [btw|tho] so do that first, [user|username] {username}<password? pw {password:q}|>."
      - "[need|needs] a twitter login first, i'm {username}<password? and the password's {password:q}|>."
    reply: ["You're signed in as {username}.", "I logged you in to Twitter."]
    gaps:
      password:
        names: [password, credential, passcode, passphrase]
        question: ["What's the password for {username}?", "I need your Twitter password to sign you in. What is it?"]
        answer: ["[It's|The password is|Sorry, it's] {password:q}.", "[Use|Try] {password:q}."]

  with_nothing:
    anyone:
      - "No [separate|extra|added] [tags or mentions|mentions or hashtags]."
      - "[Don't attach|Skip|Leave off] any [hashtags or mentions|mentions or tags]."
      - "[Just the text|Text only|Only those words], [nothing attached|with nothing added]."
      - "The tweet [needs|should have] no [tags or mentions|hashtags or mentions] [attached|added]."
  with_tags:
    anyone:
      - "[Attach|Add] {tags:list}<ordered?, in that order,|> [separately from|without changing] the tweet's [text|wording]."
      - "Tag the tweet {tags:list}<ordered? in that order|>, [outside|not inside|apart from] the text."
      - "[Hashtags|Tags] for [the|this] [tweet|post], [kept out of|separate from|not part of] [its|the] [wording|text]: {tags:list}<ordered?, [in this order|ordered like that]|>."
      - "The tweet [should carry|also gets] {tags:list}<ordered?, in the order given|>, [attached|tagged on] [rather than typed in|instead of written in]."
  with_mentions:
    anyone:
      - "[Attach|Add] {mentions:list}<ordered?, in [that|this] order,|> as <ordered?mentions|a mention> on the [tweet|post], [not in|outside] its text."
      - "Have the tweet mention {mentions:list}<ordered? in that order|>, [attached separately|without altering the wording]."
      - "{mentions:list} [should|ought to] be mentioned on the [tweet|post]<ordered?, in [the order given|that order]|>, [though not in|but kept out of] the [text|words]."
  with_both:
    anyone:
      - "[Separately from|Outside] the tweet's text, [tag it|attach] {tags:list} and mention {mentions:list}<ordered?, [in the order given|ordered as I wrote them]|>."
      - "Mention {mentions:list} and [add|tag it] {tags:list}<ordered?, [keeping|in] [that|this] order|>, [leaving|but leave] the [tweet's|post's] [wording|text] [alone|untouched]."
      - "[Attached to|On] the [tweet|post] [but|though] not [typed into|written in] it: {tags:list}, [plus|and|with] a mention [of|for] {mentions:list}<ordered?, in that order|>."

news:
  posted:
    message:
      - "[Just tweeted|New tweet is up], ID {value}. [A retweet would help|Share it if you can]"
      - "[Could you|Would you] [look over|proofread] tweet {value} [when you get a minute|for me]?"
      - "Tweet {value} is [live|up|out], [keep an eye on the replies|watch for comments|in case anyone asks]"
    note: ["Posted tweet {value}", "Tweet {value} is live, check replies [tomorrow|on Friday]", "Social log: published {value}"]
  credited:
    message:
      - "The missing [credit|mention] is now on tweet {value}"
      - "I [fixed|updated] the mentions on my tweet about {about}, ID {value}"
      - "Tweet {value} now [credits|names] the right people"
    note: ["Mentions added to tweet {value}", "Credit fixed on {value}", "Tweet {value} updated with credits"]
  boosted:
    message:
      - "{name} tweeted about {about}. [Give it a boost|Worth a retweet], ID {value}"
      - "I [just shared|retweeted] tweet {value}, [can you do the same?|your turn]"
      - "[Have you seen|Did you catch] tweet {value}? [Lovely stuff|Made me smile]"
    note: ["Retweeted {value} from {name}", "Shared tweet {value} about {about}", "Keep tweet {value} for the newsletter"]
  answered:
    message:
      - "I answered the question about {about} on tweet {value}, [no need to reply|so you can skip it]"
      - "People are asking about {about}, see tweet {value}"
      - "Can we add {about} to the {event} FAQ? It came up in tweet {value}"
    post:
      - "Good question today about {about} at the {event}. [Keep them coming|Ask us anything]"
      - "Wondering about {about}? [My answer is|See my reply] under tweet {value}"
      - "In case you missed it, we covered {about} in the replies to tweet {value}"
    note: ["Answered tweet {value} about {about}", "FAQ idea from tweet {value}: {about}", "Question {value} handled"]
    ticket:
      - {title: "Add {about} to the FAQ", description: "Asked publicly in tweet {value}"}
      - {title: "Update the {event} page", description: "It says nothing about {about}, see tweet {value}"}
      - {title: "Visitor information is incomplete", description: "Tweet {value} had to ask about {about}"}
  complaint:
    message:
      - "The {keyword} problem has reached Twitter, see tweet {value}"
      - "[Heads up|Just so you know], tweet {value} is a complaint about us"
      - "Any news on the {keyword} trouble? Someone is [unhappy|complaining] in tweet {value}"
    post:
      - "We know about the {keyword} problem at {org} and [are working on it|a fix is coming]"
      - "Sorry to anyone affected by our {keyword} trouble. [Updates to follow|Bear with us]"
      - "Yes, the {keyword} issue is real, and [it has our full attention|we are on it]"
    note: ["Complaint in tweet {value}: {title}", "Follow up on tweet {value}", "Public {keyword} complaint, tweet {value}"]
    ticket:
      - {title: "Public complaint about the {keyword} problem", description: "Raised on Twitter in tweet {value}"}
      - {title: "Respond to {keyword} complaint", description: "Tweet {value} needs a date for the fix"}
      - {title: "Unhappy tweet needs a follow-up", description: "{title}, according to tweet {value}"}
  offer:
    message:
      - "Use code {value} if you [order|are buying] {about} this week"
      - "There is a discount on {about}, the code is {value}"
      - "[Before you reorder|If we are low on] {about}, try promo code {value}"
    post:
      - "Anyone else buying {about}? Code {value} [gets you a discount|takes a bit off]"
      - "[Tip|Passing this on] for the trade: {value} saves money on {about}"
      - "Spotted a sale on {about}, [use|just enter] code {value}"
    note: ["Promo code for {about}: {value}", "Use {value} on the next order of {about}", "Supplier discount code {value}"]
    ticket:
      - {title: "Order {about} while on sale", description: "Use promo code {value} at checkout"}
      - {title: "Purchase request for {about}", description: "The supplier is offering a discount with code {value}"}
      - {title: "Restock {about}", description: "Please apply code {value} to the order"}
  best_price:
    message:
      - "Best price I can find for {good} is ${value}. [Shall I order?|OK to go ahead?]"
      - "We can get {good} for ${value} an order"
      - "Are we paying more than ${value} for {good}?"
    post:
      - "Can any supplier beat ${value} for {good}? [{org} is buying|Message me]"
      - "Shopping for {good}. Best so far is ${value}, [offers welcome|who can do better?]"
      - "Is ${value} a fair price for {good} these days?"
    note: ["Lowest quote for {good}: ${value}", "Budget ${value} for {good}", "Price to beat on {good} is ${value}"]
    ticket:
      - {title: "Approve an order of {good}", description: "The lowest of three quotes is ${value}"}
      - {title: "Purchase request for {good}", description: "A standard order costs ${value} at best"}
      - {title: "Review our supplier of {good}", description: "One is advertising a standard order at ${value}"}
  readings:
    message:
      - "The {measure} peaked at {value}. [Does that sound right?|Is that normal?]"
      - "Highest {measure} in the tweeted log was {value}"
      - "For your report, the top {measure} is {value}"
    post:
      - "[Fun fact|Behind the scenes] from {org}: our {measure} recently peaked at {value}"
      - "Top {measure} in our log lately is {value}"
      - "For the [number lovers|curious], the {measure} here has been as high as {value}"
    note: ["Peak {measure}: {value}", "Highest tweeted {measure} was {value}", "Record {value} as the top {measure}"]
  activity:
    message:
      - "I am up to {value} retweets, [how about you?|doing my bit]"
      - "For the outreach report, my retweet count is {value}"
      - "Put me down for {value} retweets before the {event}"
    note: ["Retweets so far: {value}", "Outreach tally, {value} retweets", "{value} retweets ahead of the {event}"]
  lineup:
    message:
      - "Look out for {value} at the {event}"
      - "Do you know {value} on Twitter? I would [love|like] an introduction"
      - "We should [invite|get] {value} over to {org}"
    post:
      - "Looking forward to meeting {value} at the {event}"
      - "If you are coming to the {event}, [do not miss|look out for] {value}"
      - "[New|Latest] follow, and a good one: {value}"
    note: ["Meet {value} at the {event}", "Twitter contact to approach: {value}", "Send {value} an invitation"]
  pruned:
    message:
      - "Cleaned the [spam|junk] out of my Twitter follows, [highly recommend it|you should too]"
      - "Check your follows for [bots|ad accounts] before the {event}, I had some"
      - "My feed is readable again, so [send me|suggest] some good accounts"
    post:
      - "[Tidied|Weeded] my follows today. Who [in our line of work|else] is worth reading?"
      - "Fewer [ads|bots] in my feed at last. [Recommendations|Suggestions] welcome"
      - "Just unfollowed the spam and [it feels great|I can see you all again]"
    note: ["Spam accounts unfollowed", "Twitter cleanup done before the {event}", "Junk follows dropped, review again next month"]
