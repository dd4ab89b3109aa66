lines:
  announce:
    terse:
      - "<text?[Tweet|Post on Twitter|New tweet]: {text:q}|Tweet my draft of {about}>."
      - "{about:cap} goes [out|up] [now|today]. Tweet <text?{text:q}|my draft>."
      - "Put <text?{text:q}|my announcement> on Twitter[ now| today|, please]."
      - "[Time for|Next up:] {about}. [Publish|Send out] <text?the tweet {text:q}|the tweet I drafted>."
    chatty:
      - "I [think|figure] it's time for {about}. [Could|Would] you tweet <text?{text:q}|my draft>?"
      - "I've [fussed over|rewritten] {about} [all morning|three times] and I'm finally happy, so [go ahead and|please] tweet <text?{text:q}|my final version>."
      - "[People keep asking what we're up to|We've been too quiet lately], so let's [get|put] <text?this on Twitter: {text:q}|the line I wrote on Twitter>."
      - "The team [signed off on|liked] my draft of {about}! [Send|Put] it out as a tweet<text?: {text:q}|>."
    formal:
      - "[Please|Kindly] [publish|post] <text?{about} on Twitter, [worded as follows|with this text]: {text:q}|my draft of {about} on Twitter>."
      - "The [text|copy] for {about} has been [approved|agreed]. I would like <text?{text:q}|it> [tweeted|posted to Twitter] [today|without changes]."
      - "[On behalf of|For] {org}, please [post|publish] <text?a tweet that reads {text:q}|the tweet that I have drafted>."
      - "Our followers [should|ought to] [hear from us|be kept informed]. Would you tweet <text?{text:q}|my statement>?"
    hurried:
      - "[forgot|nearly forgot] {about}, tweet <text?{text:q}|my draft> [now|asap|pls]."
      - "[need|gotta get] <text?{about}|my draft of {about}> [out|up] on twitter<text?, text is {text:q}|>."
      - "[send|post] <text?a tweet for me|my tweet> before [i run|my next call]<text?, {text:q}|>."
      - "[stick|throw|put] <text?{text:q}|that line i drafted> on twitter, [should've gone out yesterday|it's overdue]."
    then:
      - "[Then|After that], [on another note|separately], tweet <text?{text:q}|my draft of {about}>."
      - "[We also need|It's also time for] {about}, so [afterward|when you're done] tweet <text?{text:q}|my draft>."
      - "{about:cap} is due [too|as well], so [once that's done|afterward], [put|get] <text?this on Twitter: {text:q}|my draft on Twitter>."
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
      - "<words?Tweet {words}|Post my tweet>."
      - "[Quick|Short] [tweet|post on Twitter]<words?: {words}|. Send my draft>."
      - "<words?[For|Post to|Put this on] Twitter: {words}|Put my update on Twitter>."
      - "<words?[New|One] tweet[, please| to send]: {words}|Send my new tweet>."
      - "<words?[Tell|Update] my Twitter followers: {words}|Send my update to my Twitter followers>."
      - "[Go public|Share the news]. [Post|Put] <words?{words}|my draft> on Twitter."
      - "<words?Twitter [update|post] [next|now]: {words}|Post my Twitter update>."
    chatty:
      - "[Come to think of it|You know what], my followers [would want|might like] to hear this. [Could|Would] you tweet <words?{words}|the line I jotted down>?"
      - "I [keep thinking about|feel like] [telling people|sharing a little], so [pop|put] <words?this on Twitter: {words}|my draft on Twitter for me>."
      - "My [feed|timeline] has been [awfully|a bit] [quiet|sleepy] and now I have something to say. Let's tweet <words?{words}|what I wrote about it>."
      - "A few [friends|people from {org}] [only ever|mostly] keep up with me on Twitter, so [do|please] post <words?{words}|the update I drafted>."
      - "I [promised|told] myself I'd post more [often|this year], so [let's|please] tweet <words?{words}|my little update>."
      - "[Before it slips my mind|While it's still fresh], I'd [love|like] <words?a tweet to go out saying {words}|my tweet to go out>."
      - "I [feel like|think I'm due for] a tweet [today|right now]. <words?[Make it|Go with|Let's say] {words}|Please post mine for me>."
    formal:
      - "[Please|Kindly] [publish|post] <words?the following on Twitter: {words}|my statement on Twitter>."
      - "I [would like|wish] to [inform|update] my followers. <words?The tweet should read {words}|Please post my tweet>."
      - "A [brief|short] public [update|notice] is [in order|appropriate]. [Would|Could] you tweet <words?{words}|the text I have written>?"
      - "[Some|Several] people follow my [work|news] on Twitter, so please [post|send] <words?a tweet saying {words}|my update there>."
      - "I have [an update|some news] for my Twitter followers. Please post <words?{words}|my draft>."
      - "I [like|try] to keep my Twitter account [current|up to date]. Please post <words?this tweet: {words}|my update>."
      - "[I would be grateful if you would|I would like you to] post <words?{words}|my update> from my Twitter account."
    hurried:
      - "[ok|right|cool] tweet <words?{words}|the thing i drafted> [real quick|for me|pls]."
      - "[stick|throw|toss] <words?this|my update> on twitter [before i forget|while i remember]<words?, {words}|>."
      - "[need|want] <words?a|my> tweet [out|up] [now|asap]<words? saying {words}|>."
      - "[no time to|can't] open twitter [myself|right now] so [just|pls] post <words?{words}|my draft>."
      - "[followers|people] will [want to know|ask], tweet <words?{words}|the line i prepped>."
      - "[heading out|about to run], [send|post] <words?this tweet for me: {words}|my tweet>."
      - "<words?{words}|the update i wrote> [needs to go|should go|goes] on twitter, [thx|thanks]."
    then:
      - "[Then|After that,|Next,] tweet <words?{words}|the line I drafted>."
      - "[Once|When] that's [done|through|sorted], [post|put] <words?{words}|my update> on Twitter."
      - "[And then|After that,] send <words?a tweet [saying|reading|that says] {words}|the tweet I drafted>."
      - "[I'd like my followers to know|My followers will want to know], so [then|afterward] tweet <words?{words}|my update>."
      - "[Afterward|When you're done], [I'd also like you to|please] tweet <words?{words}|my draft>."
      - "[Finish|Wrap up] by tweeting <words?{words}|what I've written about it>."
    reply:
      - "[Tweeted|I posted] {text:q}. [Its ID is|That's tweet] {id}."
      - "[It's on Twitter|Your update is live] as tweet {id}: {text:q}."
      - "Tweet {id} is [up|out], reading {text:q}."
    gaps:
      words: &words
        names: *wording
        question: ["What exactly should the tweet say?", "What would you like the tweet to say?"]
        answer: ["{words}", "[Here you go|It's this|Sorry, here]: {words}.", "[Make it|The tweet is|Post] {words}."]

  share_news_and_comment:
    terse:
      - "Tweet <words?{words}|my draft>. [Comment under it|First comment]: {remark:q}."
      - "<words?Post on Twitter: {words}|Post my draft on Twitter>. [Then|And] reply to it with {remark:q}."
      - "[Short|Mini] thread. Tweet <words?{words}|my update>, [then comment|with the comment] {remark:q} [below|beneath] it."
      - "[Post|Put] <words?{words}|what I wrote> on Twitter. [Underneath|Below that], comment {remark:q}."
      - "[One|A] tweet <words?saying {words}|from my draft>, [plus|then] a comment on it: {remark:q}."
      - "<words?[For|Post to] Twitter: {words}|Put my update on Twitter>. [Add|Leave] {remark:q} as a comment on it."
    chatty:
      - "[Let's|I'd like to] [share|mention] this on Twitter with <words?{words}|the line I wrote>. [Then|After that,] [tuck|pop] {remark:q} underneath as a comment."
      - "[Could|Would] you tweet <words?{words}|my draft>? I always [think of more to say|have a postscript], so comment {remark:q} on it too."
      - "My followers [like|enjoy] these little updates, so post <words?{words}|the one I jotted down>. To get [people talking|the replies going], add the comment {remark:q}."
      - "I [feel|sense] a [tiny|small] thread coming on! <words?The tweet is {words}|Post my tweet>, and my comment [below it|on it] is {remark:q}."
      - "[I think it's time|It's about time] I tweeted <words?this: {words}|my update>. It'll look [bare|lonely] on its own, so reply to it with {remark:q}."
      - "I'd [love|like] <words?{words}|my update> to go out as a tweet, with {remark:q} [sitting|added] under it as [the first|a] comment."
    formal:
      - "[Please|Kindly] tweet <words?{words}|my statement>. [Beneath|Under] it, [add|enter] the comment {remark:q}."
      - "I would like <words?a tweet [reading|that says] {words}|my update tweeted>, [followed by|and then] a comment on it that [reads|says] {remark:q}."
      - "[Publish|Post] <words?{words}|the text I have written> on Twitter. As a [postscript|follow-up], comment {remark:q} on that tweet."
      - "I would like to [update|inform] my followers, so please tweet <words?{words}|my statement>. Once it is [posted|up], [add|leave] {remark:q} as a comment."
      - "[Would|Could] you [post|send] <words?the tweet {words}|my tweet>? Please [also|then] comment {remark:q} [below|under] it."
      - "[Please|Kindly] post <words?this update on Twitter: {words}|my update on Twitter>. I [also wish|would also like] to reply to it with {remark:q}."
    hurried:
      - "tweet <words?{words}|my draft> [then|and] comment {remark:q} [under|on] it."
      - "[quick|little] thread pls, tweet is <words?{words}|the one i wrote> and the comment [below|under it] is {remark:q}."
      - "[get|put] <words?{words}|my line> on twitter, [oh and|plus] reply to it with {remark:q}."
      - "[need|want] <words?{words}|what i drafted> tweeted [now|asap], [stick|drop] {remark:q} in its comments."
      - "[post|put] <words?{words}|my update> on twitter, first comment {remark:q}, [gotta run|thanks]."
      - "[before i forget|while i remember] tweet <words?{words}|the thing i prepped> and [add|leave] {remark:q} as a comment."
    then:
      - "[Then|Afterward,] tweet <words?{words}|my draft> and comment {remark:q} [under|on] it."
      - "[Once|When] that's done, [post|put] <words?{words}|the line I wrote> on Twitter, with {remark:q} as a comment [below|beneath]."
      - "[Next|After that] I want <words?a tweet saying {words}|my update tweeted>, [plus|and] a reply to it [saying|reading] {remark:q}."
    reply:
      - "Tweet {id} is [up|live], reading {text:q}. Your comment is under it."
      - "I posted {text:q} as tweet {id} and commented {remark:q}."
    gaps: {words: *words}

  share_news_with_old_tags:
    terse:
      - "Tweet <words?{words}|my draft>. [Attach the same|Reuse the] tags [found on|I put on] tweet {model}."
      - "[Copy|Reuse] the tags from tweet {model} for <words?a new tweet: {words}|my new tweet and post it>."
      - "<words?Post on Twitter: {words}|Post my draft on Twitter>. [Same tags as|Tag it like] tweet {model}."
      - "<words?[New|Next] tweet|Post my draft>, tagged [like|the same as] tweet {model}<words?: {words}|>."
      - "[Post|Put] <words?{words}|my update> on Twitter. Tweet {model} has the tags to attach."
      - "Tweet <words?{words}|my update>. [Give it|Attach] my usual tags, [as on|the ones on] tweet {model}."
    chatty:
      - "[Could|Would] you tweet <words?{words}|the line I wrote>? I [never|can't] remember my usual hashtags, so attach the ones from tweet {model}."
      - "I have a little series going on Twitter. [Borrow|Grab] the tags on tweet {model} and attach them when you post <words?{words}|my next one>."
      - "Let's [share|post] <words?{words}|my update> on Twitter, tagged [just|exactly] like tweet {model} so they [sit together|match]."
      - "Tweet {model} had [just the right|my favorite] hashtags. [Could|Would] you tweet <words?{words}|my update> and attach the same ones?"
      - "This [belongs|should go] with my other updates, so tweet <words?{words}|what I drafted> and attach [whichever|whatever] tags tweet {model} has."
      - "My followers [find|track] these by hashtag, [apparently|I'm told]. Attach the ones on tweet {model} when you post <words?{words}|my draft>."
    formal:
      - "[Please|Kindly] tweet <words?{words}|my update>. For consistency, attach the tags [carried by|used on] tweet {model}."
      - "My [usual|standard] tags are on tweet {model}. [Please|Kindly] attach them when you tweet <words?{words}|my draft>."
      - "I [would like|wish] to post <words?{words}|my statement> on Twitter, tagged [in the same way as|just like] tweet {model}."
      - "The tags on tweet {model} [apply|are suitable] here as well. Attach them when you [publish|tweet] <words?{words}|the text I wrote>."
      - "[Please publish|Kindly post] <words?a tweet saying {words}|my draft on Twitter>. Its tags should [match|be the same as] those of tweet {model}."
      - "I am continuing the series [begun|started] in tweet {model}, so attach the same tags. <words?The new tweet [reads|should say] {words}|Please post my new tweet>."
    hurried:
      - "tweet <words?{words}|my draft> and attach [whatever|the same] tags tweet {model} has."
      - "[i forget|can't remember] my usual tags, they're on tweet {model}, attach those and post <words?{words}|what i wrote>."
      - "<words?[new|quick] tweet {words}|post my tweet>, [same tags as|tag it like] tweet {model}."
      - "[grab|steal|copy] the tags off tweet {model} and attach them to <words?a new one saying {words}|my new one, then post it>."
      - "[need|want] <words?{words}|my update> on twitter with tweet {model}'s tags attached."
      - "[put|get] <words?{words}|my update> on twitter, for the tags [use the ones on|just copy] tweet {model}."
    then:
      - "[Then|After that,] tweet <words?{words}|my draft>, attaching the [same tags as|tags from] tweet {model}."
      - "[Afterward|Next], tweet <words?{words}|my update> and [give it|attach] the same tags [as|that are on] tweet {model}."
    reply:
      - "Posted {text:q} as tweet {id}, tagged {tags:list}."
      - "Tweet {model} carries {tags:list}, so I attached those to your new tweet, ID {id}."
    gaps: {words: *words}

  add_afterthought:
    terse:
      - "<text?Comment|Post my comment> on <fresh?that tweet|my newest tweet><text?: {text:q}|>."
      - "Add <text?a|my> [comment|follow-up comment] under <fresh?that tweet|the last tweet you posted><text?: {text:q}|>."
      - "[Left something out|One omission]. Reply to my [new|latest] tweet with <text?{text:q}|the extra line>."
    chatty:
      - "[Naturally|Of course] I [thought of|remembered] something the moment it went out. [Could|Would] you comment <text?{text:q}|my extra line> under my [newest|latest] tweet?"
      - "<fresh?That tweet|The last tweet you posted> [could use|needs] a little [P.S.|footnote] from me, so [pop|put] <text?{text:q}|the one I wrote> in its comments."
      - "Rather than [clutter the feed|post all over again], let's reply to my [new|latest] tweet<text? with {text:q}| with the bit I forgot>."
    formal:
      - "[Please|Kindly] add <text?a|my> comment to <fresh?that tweet|my most recent tweet><text?, [reading|saying] {text:q}|>."
      - "I have [one thing|something] to add to the tweet you last posted. Please <text?comment {text:q}|post my comment> [beneath|under] it."
      - "I [wish|would like] to follow up my [latest|most recent] tweet with <text?the comment {text:q}|a comment of my own>."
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
      - "[Missed|Forgot] someone. Add <handle?{handle}|them> to the mentions on my [newest|latest] tweet, with the @."
      - "One more mention on <fresh?that tweet|the last tweet you posted><handle?: {handle}, with the @|, my coworker>."
      - "[Also|Now] mention <handle?{handle}|my other colleague> on my [new|latest] tweet. Keep the @."
    chatty:
      - "Oh no, I left out <handle?{handle}|a colleague>, who'll [never let me forget it|be so hurt]. [Could|Can] you add them to my latest tweet's mentions, @ and all?"
      - "<handle?{handle}|Someone else at {org}> [would want|deserves] to see <fresh?that tweet|my newest tweet> too, so mention them on it, with the @ like [before|the rest]."
      - "There's room for one more mention on the tweet you [just|last] posted, [right|isn't there]? Add <handle?{handle}|my teammate>, keeping the @ [sign|in front]."
    formal:
      - "[Please|Kindly] add <handle?{handle}|another colleague> to the mentions of my most recent tweet, [including|keeping] the @ sign."
      - "I [overlooked|neglected to include] <handle?{handle}|a colleague>. Mention them, with the @, on the tweet you last [posted|published]."
      - "My latest tweet should [also|additionally] mention <handle?{handle}|another member of staff>, [written|spelled] with the @."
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
      - "[Back from lunch|It's been an hour]. Check [comments|replies] on my [newest|latest] tweet. None from [other people|anyone else]? Retweet it."
      - "[It's been a while|Back at my desk]. Retweet <fresh?that tweet|the last tweet you posted> if nobody else has [commented|replied]."
      - "Anyone else [commented on|replied to] my [new|latest] tweet yet? If not, [bump it with a retweet|retweet it]."
    chatty:
      - "I've been [away from my desk|busy] for a [while|bit]. Has anyone commented on my newest tweet? If nobody [but me|else] has, [give it|let's give it] a retweet."
      - "I'm back [from lunch|from a long meeting] and I [worry|have a feeling] my latest tweet got buried. [Peek at|Look at] its comments, and retweet it if there's nothing from other people."
      - "It's been [a couple of hours|a good while] now. Has [anybody|anyone] else replied to the tweet you last posted? If it's [crickets|all quiet], [give it a retweet|retweet it for me]."
    formal:
      - "[Some hours have|A little time has] passed, so please [review|check] the comments on my most recent tweet. If there are none from [other users|anyone else], retweet it."
      - "If no one else has [yet commented on|responded to] the tweet you last [published|posted], I would like it retweeted for [visibility|a second airing]."
      - "I have [been in meetings|been away] since my latest tweet went out. Has [anyone else|anybody else] commented on it? If not, [please|kindly] retweet it."
    hurried:
      - "any comments from [other people|anyone else] on my [new|latest] tweet? if not [just|go ahead and] retweet it."
      - "[back now|out of my meeting], [check|see] if anybody [replied to|commented on] my newest tweet, retweet it if nobody else did."
      - "been [a couple hours|a while] since my last tweet, [look at|check] the comments and if there's none from others retweet it."
    reply:
      - "<own?The only comment on tweet {id} is yours|Tweet {id} has no comments yet>, so I retweeted it."
      - "Nobody else has commented, so I [went ahead and |]retweeted tweet {id}."

  boost_if_discussed:
    terse:
      - "[Check|Load] comments on my [newest|latest] tweet. Retweet only if [someone else|another person] has [replied|written]."
      - "Any [replies|comments] from others on <fresh?that tweet|my [new|latest] tweet>? If so, retweet it. [Otherwise leave it|If not, nothing]."
      - "[Back at my desk|Checking in]. If other people have commented on my [latest|newest] tweet, retweet it."
    chatty:
      - "I [wonder|am curious] whether my [newest|latest] tweet [started|sparked] anything. If other people have [commented|chimed in], retweet it to keep things [rolling|lively]."
      - "[Some time's|A little while has] gone by, so [peek at|check] the comments on <fresh?that tweet|my last tweet>. It's only worth [retweeting|a retweet] if somebody else has joined in; if so, go ahead."
      - "Has [anyone|anybody] besides me [replied to|commented on] my [new|latest] tweet? If they have, [wonderful|hooray], give it a retweet."
    formal:
      - "[Please|Kindly] [check|review] the comments on my [latest|most recent] tweet, and retweet it [only if|provided that] another user has [responded|contributed]."
      - "Others may have [responded to|commented on] my [newest|latest] tweet by now. If so, retweet it; if not, [take no action|leave it be]."
      - "[Has anyone else|Have any other users] commented on the tweet you last [posted|published]? If so, I would like it retweeted."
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
      - "Credit missing on my tweet about {about}. Find it in my [own tweets|timeline]<handle? ({handle})|> and mention <people?{people:list}|my coworker> on it<people?<ordered?, in that order|>|>. Keep the @."
      - "[List|Go through] my tweets<handle?; I'm {handle}|>. The one on {about} should mention <people?{people:list}|my helper><people?<ordered? in that order|>|>, @ included."
    chatty:
      - "I [feel awful|just realized], I never credited <people?{people:list}|everyone> when I tweeted about {about}. [Could|Can] you find it on my timeline<handle? (I'm {handle})|> and add the <people?<ordered?mentions in that order|mention>|mention>, @ and all?"
      - "Somewhere in my own tweets<handle?, under {handle},|> there's one about {about}. [Scroll|Look] through them and mention <people?{people:list}|my coworker> on it<people?<ordered?, in that order|>|>, keeping the @. [It's overdue|They earned it]!"
      - "<people?{people:list}|A colleague> [helped so much|did the real work] with {about}. [Have a look down|Browse] my timeline<handle?, it's {handle},|> and add them to that tweet's mentions with the @<people?<ordered?, in the order I said|>|>."
    formal:
      - "[Please|Kindly] review my timeline<handle?, username {handle},|> and [locate|identify] the tweet about {about}. It should mention <people?{people:list}|a colleague><people?<ordered?, in that order|>|>, with the @ sign."
      - "I [neglected|forgot] to credit <people?{people:list}|a colleague>. Please [look through|review] my tweets<handle? (I post as {handle})|> and mention them<people?<ordered?, in that order,|>|> on the one [about|regarding] {about}, keeping the @."
      - "Among the tweets on my [profile|timeline]<handle?, {handle},|> is one about {about}. Add <people?{people:list}|my colleague> to its mentions, @ included<people?<ordered? and in the order given|>|>."
    hurried:
      - "[go thru|check] my timeline<handle?, i'm {handle},|> find the one about {about} and mention <people?{people:list}|my coworker> on it, with the @<people?<ordered?, that order|>|>."
      - "never [credited|thanked] <people?{people:list}|someone> for {about}, [pull|list] my tweets<handle? ({handle})|> and add them to that one's mentions<people?<ordered? in that order|>|>, keep the @."
      - "old tweet on my [profile|timeline]<handle? {handle}|> about {about} [needs|should have] <people?{people:list}|a teammate> mentioned, @ included<people?<ordered?, same order|>|>, [list|scan] my tweets to find it."
    reply:
      - "Your tweet about {about}, ID {id}, now mentions {people:list}."
      - "That's tweet {id}, and I added {people:list} to its mentions."
    gaps:
      people:
        names: *who
        question: ["Who should be mentioned? I need the exact handles.", "Which handles should I add to that tweet?"]
        answer: ["[Add|Mention|Sorry,] {people:list}<ordered?, in that order|>.", "{people:list}, [exactly like that|as written]<ordered? and in that order|>."]
