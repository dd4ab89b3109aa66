lines:
  announce:
    terse:
      - "[Tweet|Post on Twitter|New tweet]<text?: {text:q}| with my wording for {about}>."
      - "{about:cap} goes [out|up] [now|today]. Tweet <text?{text:q}|my draft>."
      - "<text?Put {text:q} on Twitter|Put my prepared line on Twitter>. [Verbatim|As written|No edits]."
      - "[Time for|Next up:] {about}. [Publish|Send out] <text?the tweet {text:q}|the tweet I drafted>."
    chatty:
      - "I [think|figure] it's time for {about}. [Could|Would] you tweet <text?{text:q}|the wording I settled on>?"
      - "I've [fussed over|rewritten] {about} [all morning|three times] and I'm finally happy, so [go ahead and|please] tweet <text?{text:q}|my final version>."
      - "[People keep asking what we're up to|We've been too quiet lately], so let's [get|put] <text?this on Twitter: {text:q}|the line I wrote on Twitter>."
      - "The team [signed off on|liked my draft of] {about}! [Send|Put] it out as a tweet<text?, reading {text:q}|, word for word>."
    formal:
      - "[Please|Kindly] [publish|post] {about} on Twitter, <text?worded [as follows|thus]: {text:q}|in the approved wording>."
      - "The [text|copy] for {about} has been [approved|agreed]. I would like <text?{text:q}|it> [tweeted|posted to Twitter] [today|without changes]."
      - "[On behalf of|For] {org}, [issue|release] <text?a tweet that reads {text:q}|the tweet that I have drafted>."
      - "Our followers [should|ought to] [hear from us|be kept informed]. Would you tweet <text?{text:q}|my prepared statement>?"
    hurried:
      - "[forgot|nearly forgot] {about}, tweet <text?{text:q}|my draft> [now|asap|pls]."
      - "[need|gotta get] {about} [out|up] on twitter<text?, text is {text:q}| exactly how i wrote it>."
      - "[quick|one] tweet before [i run|my next call]<text? {text:q}|, the one i wrote earlier>."
      - "[stick|throw|put] <text?{text:q}|that line i drafted> on twitter, [should've gone out yesterday|it's overdue]."
    then:
      - "[Then|After that,|Next,] tweet <text?{text:q}|my draft of {about}>."
      - "[We also need|It's also time for] {about}, so [follow up|finish] with <text?the tweet {text:q}|the tweet I wrote>."
      - "[Once that's done|Afterward], [put|get] {about} on Twitter<text?: {text:q}|, in my wording>."
    reply:
      - "[Posted|Your tweet is up] as ID {id}: {text:q}."
      - "{text:q} is [live|now on Twitter], with ID {id}."
    gaps:
      text:
        names: &wording [say, text, word, content, draft, writ, wrote, line, read, message, statement, copy, version, paste]
        question: ["What exactly should the tweet say?", "I don't have your draft. Could you give me the wording?"]
        answer: ["{text:q}", "[Here it is|It goes|Sorry, it's]: {text:q}.", "[Use|Go with] {text:q}."]

  share_news:
    terse:
      - "Tweet <words?{words}|my drafted line about it>."
      - "[Worth|Deserves] a [tweet|post on Twitter]<words?: {words}|. Use my wording>."
      - "[To|For|Onto] Twitter, [verbatim|as written]<words?: {words}|, from my draft>."
      - "[New|One] tweet. [Text|Wording]<words?: {words}| is the one I prepared>."
      - "[Tell|Update] my Twitter followers<words?: {words}| with the line I wrote>."
      - "[Go public|Share the news]. [Post|Put] <words?{words}|my draft> on Twitter."
      - "Twitter [update|post] [next|now]<words?, reading {words}|, in my exact words>."
    chatty:
      - "[Come to think of it|You know what], my followers [would want|might like] to hear this. [Could|Would] you tweet <words?{words}|the line I jotted down>?"
      - "I [keep thinking about|feel like] [telling people|sharing a little], so [pop|put] <words?this on Twitter: {words}|my draft on Twitter for me>."
      - "My [feed|timeline] has been [awfully|a bit] [quiet|sleepy] and now I have something to say. Let's tweet <words?{words}|what I wrote about it>."
      - "A few [friends|people from {org}] [only ever|mostly] keep up with me on Twitter, so [do|please] post <words?{words}|the update I drafted>."
      - "I [promised|told] myself I'd post more [often|this year]. [How about|Let's have] a tweet <words?that says {words}|with the wording I came up with>."
      - "[Before it slips my mind|While it's still fresh], I'd [love|like] a tweet to go out<words?, and it should read {words}|, the one I've already written>."
      - "That [calls for|feels like it deserves] a tweet, [I think|if you ask me]. <words?[Make it|Go with|I'm thinking] {words}|I've got the exact words picked out>."
    formal:
      - "[Please|Kindly] [publish|post] <words?the following on Twitter: {words}|my prepared statement on Twitter>."
      - "I [would like|wish] to [inform|update] my followers. The tweet should <words?read {words}|follow my draft exactly>."
      - "A [brief|short] public [update|notice] is [in order|appropriate]. [Would|Could] you tweet <words?{words}|the text I have written>?"
      - "[For the benefit of|As a courtesy to] those who follow my [work|account], [issue|send] a tweet <words?stating {words}|in the wording I have chosen>."
      - "This [merits|warrants] [an announcement|a note] on Twitter, <words?[worded|phrased] as {words}|for which I have specific wording>."
      - "I [keep|maintain] a [running|public] record on Twitter; [please add|add to it] a new tweet<words?: {words}|, using my draft>."
      - "[Be so good as|I would ask you] to post <words?{words}|my approved text> from my Twitter account."
    hurried:
      - "[ok|right|cool] tweet <words?{words}|the thing i drafted> [real quick|for me|pls]."
      - "[stick|throw|toss] this on twitter [before i forget|while i remember]<words?, {words}|, my wording tho>."
      - "[need|want] a tweet [out|up] [now|asap]<words? saying {words}|, already wrote it>."
      - "[no time to|can't] open twitter [myself|right now] so [just|pls] post <words?{words}|my draft>."
      - "[followers|people] will [want to know|ask], tweet <words?{words}|the line i prepped>."
      - "[one|quick] twitter post [then i'm off|and i gotta run]<words?: {words}|, exact words i picked>."
      - "<words?{words}|the update i wrote> [needs to go|should go|goes] on twitter, [thx|thanks]."
    then:
      - "[Then|After that,|Next,] tweet <words?{words}|the line I drafted>."
      - "[Once|When] that's [done|through|sorted], [post|put] <words?{words}|my prepared text> on Twitter."
      - "[Follow it up|Round it off] with a tweet<words? [saying|reading|that says] {words}| in my own wording>."
      - "My Twitter followers [should|can] hear [afterward|right after]<words?: {words}|, in the words I wrote>."
      - "[I'd also like|There should also be] a tweet [afterward|at the end]<words?, worded {words}|, from my draft>."
      - "[Finish|Wrap up] by tweeting <words?{words}|what I've written about it>."
    reply:
      - "[Tweeted|I posted] {text:q}. [Its ID is|That's tweet] {id}."
      - "[It's on Twitter|Your update is live] as tweet {id}: {text:q}."
      - "Tweet {id} is [up|out], reading {text:q}."
    gaps:
      words: &words
        names: *wording
        question: ["What exactly should the tweet say?", "I don't have that wording. What text should I post?"]
        answer: ["{words}", "[Here you go|It's this|Sorry, here]: {words}.", "[Make it|The tweet is|Post] {words}."]

  share_news_and_comment:
    terse:
      - "Tweet <words?{words}|my drafted line>. [Comment under it|First comment]: {remark:q}."
      - "Twitter post<words?: {words}| from my draft>. [Then|And] reply to it with {remark:q}."
      - "[Short|Mini] thread. Tweet <words?{words}|my prepared text>, [then comment|with the comment] {remark:q} [below|beneath] it."
      - "[Post|Put] <words?{words}|what I wrote> on Twitter. [Underneath|Below that], comment {remark:q}."
      - "[One|A] tweet, [one|a] comment on it. Tweet<words?: {words}| is my draft>. Comment: {remark:q}."
      - "[Tell|Update] Twitter<words?: {words}| in my wording>. [Add|Leave] {remark:q} as a comment there."
    chatty:
      - "[Let's|I'd like to] [share|mention] this on Twitter with <words?{words}|the line I wrote>. [Then|After that,] [tuck|pop] {remark:q} underneath as a comment."
      - "[Could|Would] you tweet <words?{words}|my draft>? I always [think of more to say|have a postscript], so comment {remark:q} on it too."
      - "My followers [like|enjoy] these little updates, so post <words?{words}|the one I jotted down>. To get [people talking|the replies going], add the comment {remark:q}."
      - "I [feel|sense] a [tiny|small] thread coming on! The tweet is <words?{words}|one I've already written>, and my comment [below it|on it] is {remark:q}."
      - "Time to [tell|update] Twitter, [I think|surely]<words?: {words}|, in the words I picked>. It looks [bare|lonely] alone, so reply to it with {remark:q}."
      - "I'd [love|like] <words?{words}|my drafted update> to go out as a tweet, with {remark:q} [sitting|added] under it as [the first|a] comment."
    formal:
      - "[Please|Kindly] tweet <words?{words}|my prepared statement>. [Beneath|Under] it, [add|enter] the comment {remark:q}."
      - "I [require|would like] a tweet <words?reading {words}|in my drafted wording>, [followed by|and then] a comment on it that [reads|says] {remark:q}."
      - "[Publish|Post] <words?{words}|the text I have written> on Twitter. As a [postscript|supplement], comment {remark:q} on that tweet."
      - "My followers [should|ought to] be told<words?: {words}|, in my approved words>. Once it is [tweeted|on Twitter], [append|attach] {remark:q} as a comment."
      - "[Would|Could] you [issue|send] the tweet <words?{words}|that I drafted>? The [remark|note] {remark:q} belongs in a comment [below|under] it."
      - "An update is [due|owed] on Twitter, <words?worded {words}|using my draft>. I [also wish|would also like] to reply to it with {remark:q}."
    hurried:
      - "tweet <words?{words}|my draft> [then|and] comment {remark:q} [under|on] it."
      - "[quick|little] thread pls, tweet is <words?{words}|the one i wrote> and the comment [below|under it] is {remark:q}."
      - "[get|put] <words?{words}|my line> on twitter, [oh and|plus] reply to it with {remark:q}."
      - "[need|want] <words?{words}|what i drafted> tweeted [now|asap], [stick|drop] {remark:q} in its comments."
      - "twitter [post|update] <words?{words}|in my wording>, first comment {remark:q}, [gotta run|thanks]."
      - "[before i forget|while i remember] tweet <words?{words}|the thing i prepped> and [add|leave] {remark:q} as a comment."
    then:
      - "[Then|Afterward,] tweet <words?{words}|my draft> and comment {remark:q} [under|on] it."
      - "[Once|When] that's done, [post|put] <words?{words}|the line I wrote> on Twitter, with {remark:q} as a comment [below|beneath]."
      - "[Next comes|After that I want] a tweet<words?, {words}| in my wording>, [plus|and] a reply to it [saying|reading] {remark:q}."
    reply:
      - "Tweet {id} is [up|live] with {text:q}, and your comment is under it."
      - "I posted {text:q} as tweet {id} and commented {remark:q}."
    gaps: {words: *words}

  share_news_with_old_tags:
    terse:
      - "Tweet <words?{words}|my draft>. [Attach the same|Reuse the] tags [found on|I put on] tweet {model}."
      - "[Copy|Take] the tags from tweet {model}. Attach them to a new tweet<words?: {words}| in my wording>."
      - "Twitter post<words?: {words}| from my draft>. Tags as on tweet {model}, [outside|not in] the text."
      - "[New|Next] tweet, tagged [like|the same as] tweet {model}. Text <words?only {words}|is what I wrote>."
      - "[Post|Put] <words?{words}|my prepared line> on Twitter. Tweet {model} has the tags to attach."
      - "Usual tags, see tweet {model}. [Attach|Add] them separately and tweet <words?{words}|my line>."
    chatty:
      - "[Could|Would] you tweet <words?{words}|the line I wrote>? I [never|can't] remember my usual hashtags, so attach the ones from tweet {model}."
      - "I have a little [series|habit] going on Twitter. [Borrow|Grab] the tags on tweet {model} and attach them to a new post<words? saying {words}| with my draft>."
      - "Let's [share|post] <words?{words}|my update> on Twitter, tagged [just|exactly] like tweet {model} so they [sit together|match]. The tags stay out of the text."
      - "Tweet {model} had [just the right|my favorite] hashtags. I'd [love|like] those attached to a fresh tweet<words? that reads {words}| in the words I picked>."
      - "This [belongs|should go] with my other updates, so tweet <words?{words}|what I drafted> and attach [whichever|whatever] tags tweet {model} has."
      - "My followers [find|track] these by hashtag, [apparently|I'm told]. Attach the ones on tweet {model} when you post <words?{words}|my drafted line>."
    formal:
      - "[Please|Kindly] tweet <words?{words}|my prepared text>. For consistency, attach the tags [carried by|used on] tweet {model}."
      - "[Consult|Refer to] tweet {model} for my [customary|standard] tags, and attach them to a new tweet<words? reading {words}| in my drafted wording>."
      - "I [would like|wish] to post <words?{words}|my statement> on Twitter, with the tags of tweet {model} attached [separately|apart from the text]."
      - "The tags on tweet {model} [apply|are suitable] here as well. Attach them when you [publish|tweet] <words?{words}|the text I wrote>."
      - "[Publish|Issue] a tweet <words?stating {words}|from my draft>. Its attached tags should [match|mirror] those of tweet {model}."
      - "This continues the series [begun|started] in tweet {model}, so attach the same tags. The new tweet <words?[reads|should say] {words}|must use my own wording>."
    hurried:
      - "tweet <words?{words}|my draft> and attach [whatever|the same] tags tweet {model} has."
      - "[forget|can't remember] my usual tags, they're on tweet {model}, attach those and post <words?{words}|what i wrote>."
      - "[new|quick] tweet <words?{words}|in my wording>, tags same as tweet {model}, [not in|keep them out of] the text."
      - "[grab|steal|copy] the tags off tweet {model} and attach to a new one<words? saying {words}| with my line>."
      - "[need|want] <words?{words}|my drafted bit> on twitter with tweet {model}'s tags attached."
      - "[put|get] <words?{words}|the thing i prepped> on twitter, [attach|add] tags separately, [same ones as|just copy] tweet {model}."
    then:
      - "[Then|After that,] tweet <words?{words}|my draft>, attaching the [same tags as|tags from] tweet {model}."
      - "[Afterward|Next], [take|copy] the tags on tweet {model} and attach them to a new tweet<words?: {words}| in my wording>."
    reply:
      - "Posted {text:q} as tweet {id}, tagged {tags:list}."
      - "Tweet {model} carries {tags:list}, so I attached those to your new tweet, ID {id}."
    gaps: {words: *words}

  add_afterthought:
    terse:
      - "Comment on <fresh?that tweet|my newest tweet><text?: {text:q}| with my postscript>."
      - "[Postscript|Addendum], as a comment under <fresh?it|the last tweet you posted><text?: {text:q}|. My wording>."
      - "[Left something out|One omission]. Reply to my [new|latest] tweet with <text?{text:q}|the extra line>."
    chatty:
      - "[Naturally|Of course] I [thought of|remembered] something the moment it went out. [Could|Would] you comment <text?{text:q}|my extra line> under my [newest|latest] tweet?"
      - "<fresh?That tweet|The last tweet you posted> [could use|needs] a little [P.S.|footnote] from me, so [pop|put] <text?{text:q}|the one I wrote> in its comments."
      - "Rather than [clutter the feed|post all over again], let's reply to my [new|latest] tweet<text? with {text:q}| with the bit I forgot>."
    formal:
      - "[Please|Kindly] [add|append] a comment to <fresh?that tweet|my most recent tweet><text?, reading {text:q}|, in the wording I have prepared>."
      - "One [point|detail] was [omitted from|missing in] the tweet you last posted. Comment <text?{text:q}|my addition> [beneath|under] it."
      - "I [wish|would like] to [supplement|follow up] my latest tweet with <text?the comment {text:q}|a comment that I have drafted>."
    hurried:
      - "[oh wait|oops|ah] forgot a bit, comment <text?{text:q}|it> under <fresh?that tweet|my newest tweet>."
      - "[add|stick|drop] <text?{text:q}|my ps> as a comment on the tweet you [just|last] posted."
      - "reply to my [new|latest] tweet <text?with {text:q}|with the line i left out> [pls|real quick]."
    then:
      - "[Then|Once it's up,] comment <text?{text:q}|my postscript> [under|on] <fresh?that tweet|my newest tweet>."
      - "[Under|Beneath|Below] <fresh?the new tweet|[the last tweet you posted|my newest tweet|my latest tweet]>, [add|leave|write] <text?the comment {text:q}|the comment I drafted>."
    reply: ["Your comment {text:q} is under tweet {id}.", "I [added|left] {text:q} as a comment on tweet {id}."]
    gaps:
      text:
        names: [say, text, word, content, draft, writ, wrote, line, read, comment, reply, postscript, add, detail]
        question: ["What should the comment say?", "What wording would you like in the comment?"]
        answer: ["{text:q}", "[Just|Put|It's] {text:q}."]

  add_mention:
    terse:
      - "[Missed|Forgot] someone. Add <handle?{handle}, @ included,|them> to the mentions on my [newest|latest] tweet."
      - "One more mention on <fresh?that tweet|the last tweet you posted><handle?: {handle}, with the @|, my coworker>."
      - "[Also|Now] mention <handle?{handle}|my other colleague> on my [new|latest] tweet. Keep the @."
    chatty:
      - "Oh no, I left out <handle?{handle}|a colleague>, who'll [never let me forget it|be so hurt]. [Could|Can] you add them to my latest tweet's mentions, @ and all?"
      - "<handle?{handle}|Someone else at {org}> [would want|deserves] to see <fresh?that tweet|my newest tweet> too, so mention them on it, with the @ like [before|the rest]."
      - "There's room for one more mention on the tweet you [just|last] posted, [right|isn't there]? Add <handle?{handle}|my teammate>, keeping the @ [sign|in front]."
    formal:
      - "[Please|Kindly] add <handle?{handle}|one further colleague> to the mentions of my most recent tweet, [including|retaining] the @ sign."
      - "I [overlooked|neglected to include] <handle?{handle}|a colleague>. Mention them, with the @, on the tweet you last [posted|published]."
      - "My latest tweet should [also|additionally] mention <handle?{handle}|another member of staff>, [written|entered] with the leading @."
    hurried:
      - "[ugh|oops] forgot <handle?{handle}|someone>, add them to the mentions on my [new|latest] tweet, with the @."
      - "mention <handle?{handle}|my coworker> on <fresh?that tweet|the last tweet you posted> too, keep the @ [on|in]."
      - "newest tweet [needs|is missing] one more mention<handle?, {handle}|>, @ included [pls|thx]."
    reply: ["{handle} is now mentioned on tweet {id}.", "I added {handle} to the mentions on tweet {id}."]
    gaps:
      handle:
        names: &who [who, handle, username, name, which, account]
        question: ["Who should I mention? I need their handle.", "What's their Twitter handle?"]
        answer: ["[It's|That's|Sorry,] {handle}.", "{handle}, [written just like that|with the @]."]

  bump_if_quiet:
    terse:
      - "Check [comments|replies] on my [newest|latest] tweet. None from [other people|anyone else]? Retweet it."
      - "Retweet <fresh?that tweet|the last tweet you posted>, [but only|only] if nobody else has [commented|replied]."
      - "Anyone else [commented on|replied to] my [new|latest] tweet? If not, [bump it with a retweet|retweet it]."
    chatty:
      - "I've been [away from my desk|busy] for a [while|bit]. Has anyone commented on my newest tweet? If nobody [but me|else] has, [give it|let's give it] a retweet."
      - "I [worry|have a feeling] my latest tweet [sank without trace|got buried]. [Peek at|Look at] its comments, and retweet it if there's nothing from other people."
      - "[Would|Could] you see whether the tweet you last posted has [drawn|had] replies from anybody else? If it's [crickets|all quiet], I'm not too proud to retweet it, so go ahead."
    formal:
      - "[Please review|Review] the comments on my most recent tweet. Should there be none from [other users|anyone else], retweet it."
      - "If no one else has [yet commented on|responded to] the tweet you last [published|posted], I would like it retweeted for [visibility|a second airing]."
      - "[Determine|Establish] whether my latest tweet has [received|attracted] comments from others, and retweet it [only if|provided] it has not."
    hurried:
      - "any comments from [other people|anyone else] on my [new|latest] tweet? if not [just|go ahead and] retweet it."
      - "[check|see] if anybody [replied to|commented on] my newest tweet, retweet it if [no one else has|nobody else did]."
      - "last tweet you posted [feels dead|might've flopped], look at the comments and if there's none from others retweet it."
    reply:
      - "<own?The only comment on tweet {id} is yours|Tweet {id} has no comments yet>, so I retweeted it."
      - "Nobody else has commented, so I [went ahead and |]retweeted tweet {id}."

  boost_if_discussed:
    terse:
      - "[Check|Load] comments on my [newest|latest] tweet. Retweet only if [someone else|another person] has [replied|written]."
      - "Any [replies|comments] from others on <fresh?that tweet|my [new|latest] tweet>? If so, retweet it. [Otherwise leave it|If not, nothing]."
      - "[Latest|Newest] tweet: retweet if it has [outside|other people's] comments, [else skip|not otherwise]."
    chatty:
      - "I [wonder|am curious] whether my [newest|latest] tweet [started|sparked] anything. If other people have [commented|chimed in], retweet it to keep things [rolling|lively]."
      - "[Some time's|A little while has] gone by, so [peek at|check] the comments on <fresh?that tweet|my last tweet>. It's only worth [retweeting|a retweet] if somebody else has joined in; if so, go ahead."
      - "Has [anyone|anybody] besides me [replied to|commented on] my [new|latest] tweet? If they have, [wonderful|hooray], give it a retweet."
    formal:
      - "[Please|Kindly] [retrieve|consult] the comments on my [latest|most recent] tweet, and retweet it [only if|provided that] another user has [responded|contributed]."
      - "Others may have [responded to|commented on] my [newest|latest] tweet by now. If so, retweet it; if not, [take no action|leave it be]."
      - "Should the tweet you last [posted|published] have [drawn|received] comments from anyone else, I would like it retweeted. [Please check|Kindly find out]."
    hurried:
      - "did anyone [comment|chime in] on my [new|latest] tweet? retweet it [if so|if they did], mine don't count."
      - "[refresh|check] the comments on my [newest|last] tweet, only retweet if [someone else|another person] wrote something."
      - "if other people are [replying to|commenting on] my [new|latest] tweet retweet it, [otherwise|if not] [don't bother|leave it]."
    reply:
      - "<own?Yours is the only comment on tweet {id}|There are no comments on tweet {id} yet>, so I didn't retweet it."
      - "Nobody else has commented so far, so I left tweet {id} as it is."

  credit_on_old_tweet:
    terse:
      - "[Pull up|Open] my timeline<handle? ({handle})|>. On the tweet about {about}, mention <people?{people:list}|whoever I forgot><people?<ordered?, in that order|>|>. Keep the @."
      - "Credit [missing|omitted] on my tweet about {about}. Find it in my [own tweets|timeline]<handle?, username {handle},|> and add <people?{people:list}|the right people> as mentioned, with @<people?<ordered?, same order|>|>."
      - "[List|Go through] my tweets<handle?; I'm {handle}|>. The one on {about} should mention <people?{people:list}|my helper><people?<ordered? in that order|>|>, @ included."
    chatty:
      - "I [feel awful|just realized], I never credited <people?{people:list}|everyone> when I tweeted about {about}. [Could|Can] you find it on my timeline<handle? (I'm {handle})|> and add the <people?<ordered?mentions in that order|mention>|mention>, @ and all?"
      - "Somewhere in my own tweets<handle?, under {handle},|> there's one about {about}. [Scroll|Look] through them and mention <people?{people:list}|my coworker> on it<people?<ordered?, in that order|>|>, keeping the @. [It's overdue|They earned it]!"
      - "<people?{people:list}|A colleague> [helped so much|did the real work] with {about}. [Have a look down|Browse] my timeline<handle?, it's {handle},|> and add them to that tweet's mentions with the @<people?<ordered?, in the order I said|>|>."
    formal:
      - "[Please|Kindly] review my timeline<handle?, username {handle},|> and [locate|identify] the tweet about {about}. It should mention <people?{people:list}|a colleague><people?<ordered?, in that order|>|>, with the @ sign."
      - "An acknowledgment is [owed|due] to <people?{people:list}|certain staff>. [List|Retrieve] my tweets<handle? (I post as {handle})|> and mention them<people?<ordered?, in that order,|>|> on the one [concerning|regarding] {about}, retaining the @."
      - "Among the tweets on my [profile|timeline]<handle?, {handle},|> is one about {about}. Add <people?{people:list}|the contributor> to its mentions, @ included<people?<ordered? and in the order given|>|>."
    hurried:
      - "[go thru|check] my timeline<handle?, i'm {handle},|> find the one about {about} and mention <people?{people:list}|my coworker> on it, with the @<people?<ordered?, that order|>|>."
      - "never [credited|thanked] <people?{people:list}|someone> for {about}, [pull|list] my tweets<handle? ({handle})|> and add them to that one's mentions<people?<ordered? in that order|>|>, keep the @."
      - "old tweet on my [profile|timeline]<handle? {handle}|> about {about} [needs|should have] <people?{people:list}|a teammate> mentioned, @ included<people?<ordered?, same order|>|>, [list|scan] my tweets to find it."
    reply:
      - "Your tweet about {about}, ID {id}, now mentions {people:list}."
      - "I found it, tweet {id}, and added {people:list}."
    gaps:
      people:
        names: *who
        question: ["Who should be mentioned? I need the exact handles.", "Which handles should I add to that tweet?"]
        answer: ["[Add|Mention|Sorry,] {people:list}<ordered?, in that order|>.", "{people:list}, [exactly like that|as written]<ordered? and in that order|>."]
