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
      - "The {event} is [creeping up on us|nearly here] and I've [somehow|accidentally] [become|ended up as] the [Twitter|social media] person at {org}."
      - "I've been so [buried in|wrapped up in] the {project} that I [haven't opened|forgot all about] Twitter for [weeks|ages]."
      - "[Running|Working at] a {trade} [doesn't leave much|leaves little|hardly leaves] [time|energy] for [social media|Twitter|posting], [but|yet] the {event} [deserves|needs] some noise."
      - "It's a [quiet|slow] [morning|afternoon] at {org}, [so|and] I'm [finally|at last|happily] [tending to|catching up on] my [feed|Twitter|timeline]."
      - "Everyone at {org} [agreed|promised] to be [livelier|more visible] online before the {event}, me included."
      - "I've [made some tea|got a free hour|poured a coffee] [and|so] I'm [determined|ready] to get my Twitter [in shape|sorted] for the {event}."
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
    leads: true
    terse:
      - "[Signed|Logged] out of Twitter. [Log|Sign] me in first as {username}<password?, password {password:q}|>."
      - "[Log|Sign] me in to Twitter first, as {username}<password? with password {password:q}|>."
      - "[Not signed in|Session expired], so log me in to Twitter first as {username}<password? with {password:q}|>."
    chatty:
      - "[Annoyingly,|It seems] Twitter [logged|signed] me out, so first [get me back in|sign me in] as {username}<password? with the password {password:q}|>."
      - "You'll [need|have] to log me in to Twitter first: I'm {username}<password? and my password is {password:q}|>."
      - "I [got a new phone|cleared my cookies] and I'm signed out of Twitter, so please log me in first as {username}<password?, password {password:q}|>."
    formal:
      - "I am [currently|at present] signed out of Twitter, so [please|kindly] log me in first as {username}<password? with the password {password:q}|>."
      - "My Twitter session has [expired|lapsed], so please sign me in first. My username is {username}<password? and my password is {password:q}|>."
      - "I [must|need to] be signed in to Twitter first, [using|under] the username {username}<password? and password {password:q}|>."
    hurried:
      - "twitter [kicked|logged] me out so sign me in first as {username}<password? password {password:q}|>."
      - "i'm not [logged in to|signed in to] twitter so do that first, [user|username] {username}<password? pw {password:q}|>."
      - "[log me in to|sign me in to] twitter first, i'm {username}<password? and the password's {password:q}|>."
    reply: ["You're signed in as {username}.", "I logged you in to Twitter."]
    gaps:
      password:
        names: [password, credential, passcode, passphrase]
        question: ["What's the password for {username}?", "I need your Twitter password to sign you in. What is it?"]
        answer: ["[It's|The password is|Sorry, it's] {password:q}.", "[Use|Try] {password:q}."]

  with_nothing:
    hurried: ["no [tags or mentions|hashtags or mentions] on [it|the tweet].", "[skip|don't add] [tags or mentions|mentions or hashtags]."]
    anyone:
      - "No [tags or mentions|mentions or hashtags] [on the tweet|this time|needed]."
      - "[Don't add any|Skip the|Leave off the] [hashtags or mentions|mentions or tags]."
      - "[Keep the tweet plain|A plain tweet is fine], [no|without] [tags or mentions|hashtags or mentions]."
      - "The tweet [needs no|doesn't need any] [tags or mentions|hashtags or mentions]."
  with_tags:
    hurried: ["tag the [tweet|post] {tags:list}<ordered? in that order>.", "[oh and|also] tag it {tags:list}<ordered? in that order>."]
    anyone:
      - "Tag [the tweet|the post] {tags:list}<ordered?, in that order,|> so [people|the right people] [find|see] it."
      - "[Tag|Please tag] the [tweet|post] [with |]{tags:list}<ordered?, in that order|>."
      - "[Tags|The tags] [for the tweet|for this post]: {tags:list}<ordered?, in [this|that] order|>."
      - "[I'd like|I want] the [tweet|post] tagged {tags:list}<ordered?, in that order|>."
  with_mentions:
    hurried: ["[put|stick] {mentions:list} in the [tweet's|post's] mentions<ordered? in that order>."]
    anyone:
      - "[Add|Include] {mentions:list} as <ordered?mentions|a mention> on the [tweet|post]<ordered?, in that order|>."
      - "The [tweet's|post's] mentions should [include|list] {mentions:list}<ordered?, in that order|>."
      - "Put {mentions:list} in the [tweet's|post's] mentions<ordered?, in that order,|> so they [see it|get notified|don't miss it]."
  with_both:
    hurried: ["tag the [tweet|post] {tags:list} and [put|stick] {mentions:list} in its mentions<ordered?, in that order>."]
    anyone:
      - "Tag the [tweet|post] {tags:list} and [put|add] {mentions:list} [in|under] its mentions<ordered?, in that order|>."
      - "[Give|Please give] the [tweet|post] a mention [of|for] {mentions:list}, and tag it {tags:list}.<ordered? [Keep|Stick to] [my|that] order.|>"
      - "[I'd like|I want] the [tweet|post] tagged {tags:list}, [plus|with] a mention [of|for] {mentions:list}<ordered?, in that order|>."

# A text that holds a tweet's id also says which tweet it is, so that the label can be as short as "its ID".
news:
  posted:
    message:
      - "My [newest|latest] post is up, tweet {value}. [A retweet would help|Share it if you can]"
      - "[Could you|Would you] [look over|proofread] my [latest|newest] post? [It is|Look for] tweet {value}"
      - "[Keep an eye on|Please watch] the [replies to|comments on] my [latest|newest] post, tweet {value}"
    note: ["Latest post: tweet {value}", "Check replies [tomorrow|on Friday] to my newest post, tweet {value}", "Most recent thing I published: tweet {value}"]
  credited:
    message:
      - "I added the missing [credit|mention] to my post about {about}, tweet {value}"
      - "I [fixed|updated] the mentions on my post about {about}. It is tweet {value}"
      - "My post on {about} now [credits|names] the right people, see tweet {value}"
    note: ["Mentions added to tweet {value} about {about}", "Credit fixed on tweet {value} about {about}", "Post on {about} now has its credits, tweet {value}"]
  boosted:
    message:
      - "{name} posted about {about}, tweet {value}. [Give it a boost|Worth sharing]"
      - "I [just shared|retweeted] the post about {about}, tweet {value}. [Can you do the same?|Your turn]"
      - "[Have you seen|Did you catch] tweet {value} about {about}? [Lovely stuff|Made me smile]"
    note: ["Boosted {name} on {about}, tweet {value}", "Shared tweet {value} about {about}", "For the newsletter: tweet {value} about {about}"]
  answered:
    message:
      - "I answered the question about {about} on tweet {value}, [no need to reply|so you can skip it]"
      - "People are asking about {about}, see tweet {value}"
      - "Can we add {about} to the {event} FAQ? It came up in tweet {value}"
    post:
      - "[Good|Great|Useful] question [today|just now] about {about} at the {event}. [Keep them coming|Ask us anything]"
      - "[Wondering|Curious] about {about}? [My answer is|See my reply] under tweet {value}"
      - "[In case you missed it|For anyone else asking], [we covered|I explained] {about} [in the replies to|under] tweet {value}"
    note: ["Answered tweet {value} about {about}", "FAQ idea from tweet {value}: {about}", "Question on {about} handled, tweet {value}"]
    ticket:
      - {title: "Add {about} to the FAQ", description: "Someone asked about {about} in tweet {value}"}
      - {title: "Update the {event} page", description: "It says nothing about {about}, which came up in tweet {value}"}
      - {title: "Visitor information is incomplete", description: "A visitor had to ask about {about} in tweet {value}"}
  complaint:
    message:
      - "The {keyword} problem has reached Twitter, see tweet {value}"
      - "[Heads up|Just so you know], tweet {value} is a complaint about us"
      - "Any news on the {keyword} trouble? Someone is [unhappy|complaining] in tweet {value}"
    post:
      - "We know about the {keyword} problem at {org} and [are working on it|a fix is coming]"
      - "Sorry to anyone affected by our {keyword} trouble. [Updates to follow|Bear with us]"
      - "Yes, the {keyword} issue is real, and [it has our full attention|we are on it]"
    note: ["Complaint in tweet {value}: {title}", "Follow up on the complaint in tweet {value}", "Public {keyword} complaint, tweet {value}"]
    ticket:
      - {title: "Public complaint about the {keyword} problem", description: "Someone complained about it in tweet {value}"}
      - {title: "Respond to {keyword} complaint", description: "The person complaining in tweet {value} needs a date for the fix"}
      - {title: "Unhappy tweet needs a follow-up", description: "{title}, according to the complaint in tweet {value}"}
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
      - "The {measure} peaked at {value}{unit}. [Does that sound right?|Is that normal?]"
      - "Our highest {measure} lately was {value}{unit}"
      - "For your report, the top {measure} is {value}{unit}"
    post:
      - "[Fun fact|Behind the scenes] from {org}: our {measure} recently peaked at {value}{unit}"
      - "The top {measure} in our log lately is {value}{unit}"
      - "For the [number lovers|curious], the {measure} here has been as high as {value}{unit}"
    note: ["Peak {measure}: {value}{unit}", "Highest recent {measure} was {value}{unit}", "The {measure} topped out at {value}{unit}"]
  activity:
    message:
      - "I am up to {value} retweets, [how about you?|doing my bit]"
      - "For the outreach report, my retweet count is {value}"
      - "Put me down for {value} retweets before the {event}"
    note: ["Retweets so far: {value}", "Outreach tally, {value} retweets", "{value} retweets ahead of the {event}"]
  lineup:
    message:
      - "Look out for @{value} at the {event}"
      - "Do you know @{value} on Twitter? I would [love|like] an introduction"
      - "We should [invite|get] @{value} over to {org}"
    post:
      - "Looking forward to meeting {value} at the {event}"
      - "If you are [coming to|at] the {event}, [do not miss|look out for] {value}"
      - "[Just followed|Now following] {value} ahead of the {event}, [and so should you|well worth it]"
    note: ["Meet @{value} at the {event}", "Twitter contact to approach: @{value}", "Send @{value} an invitation"]
  pruned:
    message:
      - "Cleaned the [spam|junk] out of my Twitter follows, [highly recommend it|you should too]"
      - "Check your follows for [bots|ad accounts] before the {event}, I had some"
      - "My feed is readable again, so [send me|suggest] some good accounts"
    post:
      - "[Tidied|Weeded] my follows today. Who [in our line of work|else] is worth reading?"
      - "Fewer [ads|bots] in my feed at last. [Recommendations|Suggestions] welcome"
      - "Just unfollowed the [spam|bots|ad accounts] and [it feels great|my feed is usable again|I can finally see you all]"
    note: ["Spam accounts unfollowed", "Twitter cleanup done before the {event}", "Junk follows dropped, review again next month"]
