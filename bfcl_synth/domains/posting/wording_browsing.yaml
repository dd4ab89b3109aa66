lines:
  check_login:
    terse:
      - "Am I [signed|logged] in to Twitter? If not: {username}, password {password:q}."
      - "Check my Twitter [session|login]. [Expired|Signed out]? Log in as {username} with {password:q}."
      - "Twitter login status [first|please]. Sign in only if [needed|I'm out], [user|username] {username}, password {password:q}."
    chatty:
      - "I [honestly|really] can't remember whether I'm logged in to Twitter. [Could|Can] you check, and if I'm not, sign in as {username} with {password:q}?"
      - "Twitter [keeps|is forever] [throwing|logging] me out. See if it's done it again, and if so get me back in: I'm {username}, password {password:q}."
      - "Is my Twitter session still [alive|going]? If it [isn't|has lapsed], my username's {username} and {password:q} will get you in."
    formal:
      - "[Please verify|Verify] whether I am signed in to Twitter. If not, [authenticate|log in] as {username} with the password {password:q}."
      - "[Could|Would] you check whether my Twitter session is still [active|open]? If it is not, sign in as {username} with the password {password:q}."
      - "Is my Twitter account [currently|at present] logged in? If it is not, sign in; the [credentials|details] are {username} and {password:q}."
    hurried:
      - "am i [even|still] logged in to twitter? if not it's {username} pw {password:q}."
      - "check if twitter [kicked|signed] me out, log back in if so, {username} password {password:q}."
      - "[not sure|no idea] if i'm signed in on twitter, [look|check] first and if i'm not use {username} with {password:q}."
    reply:
      - "<was_in?You're already signed in to Twitter|You were signed out, so I logged you in as {username}>."
      - "<was_in?Your session is still active, so there was no need to log in|You weren't logged in, but you are now>."

  boost_colleague:
    terse:
      - "[Open|Pull up] {handle}'s timeline. Retweet the one about {about}."
      - "{name} posts as {handle}. [List|Go through] their tweets, [retweet|repost] the one on {about}."
      - "Retweet {name}'s post on {about}. [Find it on|It's on] their [profile|timeline], {handle}."
      - "[Check|Scan] {handle}'s [tweets|timeline] for the post about {about} and retweet it."
    chatty:
      - "{name} [posted|wrote] something [lovely|sweet] about {about}. [Could|Would] you look through their timeline, it's {handle}, and retweet it?"
      - "I [promised|told] {name} I'd share their tweet about {about}, but I [don't recall|forget] how it was worded. [Browse|Scroll through] {handle}'s tweets and retweet it for me."
      - "We try to [cheer each other on|back each other up] at {org}. [Have a look at|Open up] everything {handle} has posted and retweet the one about {about}."
      - "Somewhere on {handle}'s [profile|timeline] is a post about {about} that [deserves|could use] more eyes. [Go down|Read through] their tweets and give it a retweet."
    formal:
      - "[Please|Kindly] review the timeline of {handle} and retweet the post [concerning|regarding] {about}."
      - "My colleague {name} has written about {about}. [Retrieve|List] the tweets of {handle} and retweet the [relevant|appropriate] one."
      - "I [wish|would like] to [endorse|amplify] {name}'s post on {about} with a retweet. You will find it by [reading|consulting] their timeline, username {handle}."
      - "Of the tweets [published|posted] by {handle}, one [deals with|concerns] {about}. Look through them and retweet it."
    hurried:
      - "[go thru|check|pull] {handle}'s timeline and retweet the [thing|one] about {about}."
      - "{name} [keeps asking|is waiting for] me to retweet their post on {about}, [list|scan] {handle}'s tweets and do it."
      - "owe {name} a retweet, the one about {about}, [look on|it's on] their [profile|timeline] {handle}."
      - "open {handle}'s tweets, [something|there's one] about {about}, retweet [that|it] [pls|thx]."
    then:
      - "[Separately|On another note], [go through|look over] {handle}'s Twitter timeline and retweet the post about {about}."
      - "I [also|still] owe {name} a retweet, so [look through|open] {handle}'s tweets and retweet the one on {about}."
    reply:
      - "I retweeted {handle}'s post about {about}, tweet {id}."
      - "The post about {about} is tweet {id}, and I've retweeted it."

  answer_question:
    terse:
      - "Search tweets for {keyword:q}. <text?Reply|Post my reply> to the one asking about the {event}<text?: {text:q}|>."
      - "[Unanswered|Open] question on Twitter. Search {keyword:q}, <text?comment {text:q} on it|post my reply>."
      - "Search Twitter for {keyword:q}. [Someone has|There's] a question; <text?reply {text:q}|send them my answer>."
    chatty:
      - "[I hear|Apparently] somebody asked about the {event} and got no answer. [Could|Would] you search Twitter for {keyword:q} and reply to their question with <text?{text:q}|what I wrote>?"
      - "I [hate|don't like] leaving people hanging. Search tweets for {keyword:q}, find the one that's [actually|really] a question, and comment <text?{text:q}|my answer>."
      - "A question [floated|scrolled] past me [last night|on the bus] and I lost it. Searching {keyword:q} [should|ought to] [turn it up|find it], and I'd [like|love] to reply <text?{text:q}|with my answer>."
    formal:
      - "[Please|Kindly] search Twitter for {keyword:q} and respond to the [inquiry|question] about the {event} with <text?the comment {text:q}|my answer>."
      - "[I am told|I understand] that someone has [asked us a question|a question] about the {event}. [Please search|Search] Twitter for {keyword:q} and <text?reply to it with {text:q}|post my reply to it>."
      - "We have left a question unanswered on Twitter. [Would|Could] you search for {keyword:q} and <text?reply to it with {text:q}|post my answer>?"
    hurried:
      - "someone asked about the {event}, search twitter for {keyword:q} and reply <text?{text:q}|with my answer>."
      - "search tweets {keyword:q}, one's a question, comment <text?{text:q}|what i drafted> on [it|that one]."
      - "[missed|never answered] a question on twitter, [look up|search] {keyword:q} and [answer|reply to] it with <text?{text:q}|my line>."
    then:
      - "[Separately|On another note], search [tweets|Twitter] for {keyword:q} and <text?[answer|reply to] the question [you find|that comes up] with {text:q}|post my reply to the question that comes up>."
      - "[Somebody|A visitor] also [asked|has a question] about the {event}, so search Twitter for {keyword:q} and <text?reply {text:q}|post my answer>."
      - "I [also|still] owe someone an answer on Twitter. Search for {keyword:q} to [find|turn up] their question and <text?reply {text:q}|post my reply>."
    reply:
      - "{author} asked in tweet {id}, and I replied {text:q}."
      - "I answered {author} on tweet {id} with {text:q}."
    gaps:
      text: &reply
        names: [say, text, word, content, draft, writ, wrote, line, read, comment, reply, answer, respon]
        question: ["What should the reply say?", "What would you like to say in the reply?"]
        answer: ["{text:q}", "[Reply|Say|Write] {text:q}.", "[Oh, right|Here it is]: {text:q}."]

  trace_complaint:
    terse:
      - "Search tweets for {keyword:q}. Who's complaining? [Username|Handle], please."
      - "[Complaint|Grumbling] about us on Twitter. Search {keyword:q}, [give me|get] the author's handle."
      - "Which account [tweeted|posted] a complaint containing {keyword:q}?"
    chatty:
      - "[A friend|Someone at work] says we're being [grumbled about|called out] on Twitter, [gulp|which stings]. [Could|Can] you search for {keyword:q} and tell me whose account it is?"
      - "I have a [sinking|nasty] feeling our [little problem|latest hiccup] has gone public. Search tweets for {keyword:q} and let me know who [wrote|posted] about it."
      - "I'd rather hear bad news [early|now] than at the {event}. Who's been tweeting about us with the word {keyword:q}? [Their handle will do|I need the username]."
    formal:
      - "I understand that a complaint about {org} is [circulating|on Twitter]. [Please search|Search] tweets for {keyword:q} and [identify|name] the account."
      - "[Kindly|Please] run a Twitter search on {keyword:q} and [report|state] the username of the person who is [dissatisfied|criticizing us]."
      - "Which user has [criticized|complained about] {org} in a tweet containing {keyword:q}? I [intend|plan] to follow it up."
    hurried:
      - "[apparently|heard] someone's [mad at|slamming] us on twitter, search {keyword:q} and tell me who."
      - "who tweeted the complaint with {keyword:q} in it? [need|just] the handle."
      - "search tweets for {keyword:q} [quick|asap], [whose account is|who's] [griping|complaining] about us?"
    then:
      - "[Separately|On another note], I hear someone is [complaining about|unhappy with] us. Search [tweets|Twitter] for {keyword:q} and tell me who."
      - "I also [hear|gather] there's a complaint about us on Twitter [containing|with the word] {keyword:q}. [Whose tweet is it|Which account posted it]?"
    reply: ["It's {author}, who wrote {content:q}.", "The complaint comes from {author}: {content:q}."]

  check_offer:
    terse:
      - "Tweet {id}: what's the promo code? Retweet if the discount [beats|tops|is over] {bar}%."
      - "Supplier offer in tweet {id}. [Give me|Get] the code. [Over|Above] {bar}% off, retweet; otherwise [don't|leave it]."
      - "Read tweet {id}, [report|tell me] its discount code. Retweet only if [above|over] {bar}% off."
    chatty:
      - "One of our suppliers [is running|has] a sale, it's tweet {id}. What's the code? If it's more than {bar}% off, retweet it so [others can benefit|my friends see it] too."
      - "I was [sent|pointed to] tweet {id} and [haven't opened it|never read it]. Tell me the promo code, and [give it a retweet|retweet it] if the [saving|discount] is better than {bar}%."
      - "I only [plug|share] [deals|offers] that beat {bar}% off. [Have a look at|Check] tweet {id}, retweet it if it qualifies, and [let me have|tell me] the code either way."
    formal:
      - "[Please|Kindly] read tweet {id} and [give me|report] the [promotional|discount] code. If the [saving|reduction|offer] [exceeds|is above] {bar}%, retweet it as well."
      - "A supplier has [announced|advertised] an offer in tweet {id}. Retweet it only if it is [worth more than|greater than] {bar}% off; in either case I [need|require] the code."
      - "What code does tweet {id} [quote|provide]? Should the reduction be [above|more than] {bar}%, I would also like it retweeted."
    hurried:
      - "what's the code in tweet {id}? and retweet it if it's [over|more than] {bar}% off."
      - "supplier sale, tweet {id}, [need|gimme] the promo code, retweet only if it beats {bar}%."
      - "[open|check] tweet {id}, if the discount's [above|over] {bar}% retweet, tell me the code [either way|regardless]."
    reply:
      - "The code is {code}, for {percent}% off, so I <worthwhile?retweeted it|didn't retweet it>."
      - "Tweet {id} offers {percent}% off with code {code}. <worthwhile?That beats {bar}%, and it's retweeted|That's under {bar}%, so I left it>."

  compare_prices:
    terse:
      - "Search tweets for {good:q}. Cheapest [seller|supplier]: handle and price."
      - "Low on {good}. Twitter search {good:q}; which account is cheapest, [at what price|and how much]?"
      - "[Lowest|Best] price in tweets matching {good:q}, and whose [handle|account]?"
    chatty:
      - "We'll [run out of|be short of] {good} before the {event}, and suppliers [love to|often] tweet their prices. Search for {good:q} and tell me which account is cheapest and what they charge."
      - "I [suspect|have a hunch] we're overpaying. [Could|Would] you search Twitter for {good:q} and [find|give] me the lowest price, plus the handle offering it?"
      - "Time for a little [bargain hunting|window shopping]! Of the tweets that come up for {good:q}, who has the best price, and [what is it|how much is it]?"
    formal:
      - "[Please|Kindly] search Twitter for {good:q} and [report|tell me] the [lowest|best] [advertised|quoted] price, [together|along] with the [account|username] [that offers it|of the seller]."
      - "{org} [must|needs to] reorder [shortly|soon]. Among tweets containing {good:q}, which account [has|offers] the lowest price, and [what is it|how much is it]?"
      - "I am comparing suppliers. Run a tweet search on {good:q}, then [name|identify] the least expensive account and its price."
    hurried:
      - "search twitter for {good:q}, who's cheapest and how much, [gotta|need to] order [today|by noon]."
      - "[almost|nearly] out of {good}, search tweets for {good:q} and [gimme|tell me] the lowest price and whose it is."
      - "best price in tweets with {good:q}? handle and amount [pls|is all i need]."
    then:
      - "We [also|still] need to [reorder|restock], so search [tweets|Twitter] for {good:q} and [tell|give] me the [lowest|best] price, [plus|and] [who offers it|which account has it]."
      - "[Separately|On another note], which account is cheapest in a [tweet|Twitter] search for {good:q}, and [at what price|for how much]?"
    reply: ["{author} is cheapest, at ${price} for a standard order.", "The lowest of the three prices is ${price}, from {author}."]

  collect_readings:
    terse:
      - "[Pull|Open] {handle}'s timeline. List every {measure} figure."
      - "{name} tweets the {measure} as {handle}. All the [values|numbers] they've posted, please."
      - "[Need|Want] each {measure} [value|number] on {handle}'s [profile|timeline]."
    chatty:
      - "{name} has [taken to|a charming habit of] tweeting our {measure}. [Could|Would] you go through {handle}'s timeline and [read me|list] all the numbers?"
      - "I've [mislaid|spilled coffee on] the paper log, but luckily {name} posts everything. What {measure} figures are on {handle}'s [profile|timeline]?"
      - "I'd like some real numbers to [quote|talk about] at the {event}. [Open|Pull up] everything {handle} has tweeted and give me each {measure} value."
    formal:
      - "[Please|Kindly] [retrieve|consult] the timeline of {handle} and list each {measure} figure [recorded|reported] there."
      - "{name} [publishes|logs] our {measure} under the username {handle}. I [require|would like] all of the values from that account's tweets."
      - "For a report on the {project}, [compile|gather] every {measure} value from the tweets posted by {handle}."
    hurried:
      - "[pull|grab] {handle}'s tweets and list the {measure} numbers, all of them."
      - "[need|want] every {measure} figure {name} posted, check their timeline, it's {handle}."
      - "what {measure} values are on {handle}'s [profile|timeline]? [report's due|someone's asking]."
    then:
      - "[Separately|On another note], [list|give me] [every|each] {measure} [figure|value] [on|from] {handle}'s Twitter timeline."
      - "I [also need|could also use] the {measure} numbers, so [read|go through] {handle}'s tweets and list them."
    reply: ["{handle} tweeted these {measure} figures: {values:list}.", "The {measure} figures on {handle}'s timeline are {values:list}."]

  reply_to_tweet:
    terse:
      - "<text?Reply|Send my reply> to {tweet}<text?: {text:q}|>."
      - "<text?Comment {text:q}|Post my comment> [on|under] {tweet}."
      - "[Leave|Put] <text?a|my> [reply|comment] under {tweet}<text?: {text:q}|>."
    chatty:
      - "I [ought to|really should] say something [myself|here]. [Could|Would] you comment <text?{text:q}|what I jotted down> on {tweet}?"
      - "It [feels rude|seems a shame] to [scroll past|ignore] {tweet}, so <text?let's reply with {text:q}|please post my reply>."
      - "I've [worked out|decided] what to say under {tweet}. <text?[Put|Leave] the comment {text:q}|Go ahead and post my comment>."
    formal:
      - "[Please|Kindly] <text?respond to {tweet} with the comment {text:q}|post my response to {tweet}>."
      - "I [wish|would like] to [respond|reply] to {tweet}. <text?My comment should read {text:q}|Please post my comment>."
      - "[Beneath|Under] {tweet}, please [add|leave] <text?this reply: {text:q}|my reply>."
    hurried:
      - "<text?reply {text:q}|post my reply> [on|to] {tweet} [pls|for me]."
      - "[drop|stick|leave] <text?a|my> comment on {tweet}<text?, {text:q}|>."
      - "[should|better] answer {tweet} [now|before i forget], say <text?{text:q}|what i drafted>."
    then:
      - "[Then|After that,] <text?comment {text:q}|post my comment> on {tweet}."
      - "<text?[Reply|Respond]|Post my reply> to {tweet} [too|as well]<text?, with {text:q}|>."
    reply: ["I replied to {author} with {text:q}.", "Your comment is [on|under] {author}'s tweet: {text:q}."]
    gaps: {text: *reply}

  review_own_activity:
    terse:
      - "My Twitter stats<handle?, username {handle}|>: tweet and retweet [counts|totals]."
      - "How many tweets and retweets on my account<handle? ({handle})|> [now|so far]?"
      - "[Totals|Tally] for <handle?{handle}, my account|my Twitter account>. Retweets and tweets."
    chatty:
      - "We're [comparing|keeping] [scores|tallies] at {org}, [just for fun|heaven help me]. How many tweets and retweets do my stats show<handle?? I'm {handle}.|?>"
      - "I [wonder|am curious] whether I share more than I write. What are the tweet and retweet counts for <handle?my account, {handle}|my account>?"
      - "[Have I been|Am I] pulling my weight for the {event}? [Look up|Check] my Twitter stats<handle? under {handle}|> and tell me my totals for tweets and retweets."
    formal:
      - "[Please|Kindly] [report|provide] the number of tweets and of retweets [recorded for|made by] my account<handle?, {handle}|>."
      - "Our outreach summary [requires|calls for] my Twitter statistics<handle? (username {handle})|>. What are the tweet and retweet totals?"
      - "How many retweets, and how many tweets, does my [profile|account]<handle?, {handle},|> [currently|now] show?"
    hurried:
      - "[what are|gimme] my twitter stats<handle?, i'm {handle}|>, just tweet count and retweet count."
      - "[boss|the team] wants numbers, how many tweets and retweets [have i got|am i at]<handle? on {handle}|>?"
      - "tweet and retweet totals for <handle?my account {handle}|my account> [pls|real quick]."
    then:
      - "[Finally|After that], [tell me|look up] how many [tweets and retweets|retweets and tweets] my Twitter [account|profile]<handle?, {handle},|> [has|shows]."
      - "[Once that's done|Afterward], [report|give me] the tweet and retweet [totals|counts] in my stats<handle? (I'm {handle})|>."
    reply: ["You have {tweets:#tweet} and {retweets:#retweet}.", "Your stats show {retweets:#retweet} and {tweets:#tweet} of your own."]
