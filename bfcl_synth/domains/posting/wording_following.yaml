lines:
  follow_new_contacts:
    terse:
      - "Follow <handles?{handles:list}|my new contacts> on Twitter, in [that|the given] order."
      - "New {event} contacts. Follow<handles?, in order: {handles:list}| them on Twitter>."
      - "Twitter follows to add<handles?, first to last: {handles:list}|: the people I met yesterday>."
    chatty:
      - "I met some [lovely|really interesting] people while planning for the {event}. [Could|Would] you follow <handles?{handles:list} on Twitter, in that order|them on Twitter for me>?"
      - "I [found|came across] a napkin with Twitter usernames on it, from a chat about the {project}. Let's follow <handles?{handles:list}, in that order|them all>."
      - "My feed [needs|could use] some new voices, and a friend [recommended|swears by] <handles?{handles:list}|a few>. Follow them [for me|please]<handles?, in the order I listed|>."
    formal:
      - "[Please|Kindly] follow <handles?these Twitter accounts in the order given: {handles:list}|the Twitter accounts of our new partners>."
      - "We [will be|expect to be] working with <handles?{handles:list}|several new people> at the {event}. Follow each on Twitter<handles?, in that order|>."
      - "As a [courtesy|professional courtesy], I [wish|would like] to follow <handles?{handles:list}, in that order|the people who wrote to me this week>."
    hurried:
      - "follow <handles?{handles:list} in that order|the people i just met> on twitter before i lose the [note|napkin]."
      - "[said|promised] i'd follow <handles?{handles:list}|some folks> on twitter, do it [now|pls]<handles?, same order|>."
      - "[new|got some] twitter contacts for the {event}, follow <handles?in order {handles:list}|them all>."
    then:
      - "[After that|Then], [on another note|separately], follow <handles?{handles:list} on Twitter, in that order|my new contacts on Twitter>."
      - "I also met [some|a few] people while planning the {event}, so [next|afterward] follow <handles?{handles:list} on Twitter, in that order|them on Twitter>."
    reply: ["You now follow {handles:list}.", "I followed {handles:list} for you."]
    gaps:
      handles:
        names: [who, handle, username, name, which, account]
        question: ["Which accounts should I follow? I need their usernames.", "What are their Twitter handles?"]
        answer: ["{handles:list}, in that order.", "[In order|First to last]: {handles:list}."]

  follow_lineup:
    terse:
      - "Follow everyone mentioned in tweet {id}, [in order|first to last]. [Drop the @|Handles without the @]."
      - "Tweet {id} mentions the {event} guests. Follow them in order, [minus|without] the @."
      - "[Open|Read] tweet {id}. Follow the people it mentions, in order. No @ on the [names|usernames]."
    chatty:
      - "Tweet {id} [names|mentions] the people coming to the {event}, and I'd [love|like] to know them a [bit|little] [first|beforehand]. Follow [them all|each one] in the order they [appear|come], leaving off the @."
      - "[A colleague|Someone on the team] [rounded up|listed] who's worth meeting in tweet {id}. [Could|Would] you follow everybody it mentions, first to last? Usernames go in without the @."
      - "I'm [hopeless|terrible] at networking, so let's start online. Whoever's mentioned in tweet {id}, follow them in that order, [dropping|minus] the @ signs."
    formal:
      - "[Please|Kindly] follow each account mentioned in tweet {id}, in the order listed and [omitting|without] the @ sign."
      - "The [guests|participants] for the {event} are mentioned in tweet {id}. I [wish|would like] to follow them in that order, leaving the @ off their usernames."
      - "[Could|Would] you read tweet {id} and follow everyone it mentions, [first to last|in order]? Please [enter|type] the usernames without the @."
    hurried:
      - "follow everyone [mentioned|tagged] in tweet {id}, same order, no @ on the names."
      - "tweet {id} has the {event} people in its mentions, follow them all in order, [strip|drop] the @."
      - "[need to|gotta] follow whoever tweet {id} mentions, first to last, [leave off|skip] the @."
    then:
      - "I also want to know who's coming to the {event}, so [next|after that] follow [everyone|the people] mentioned in tweet {id}, in order and [without|minus] the @."
      - "[Separately|On another note], tweet {id} mentions [some|a few] {event} guests. [Afterward|Once you're done], follow them in order, [dropping|leaving off] the @."
    reply: ["Tweet {id} mentions {handles:list}, and you now follow them.", "I followed {handles:list}."]

  follow_author:
    terse:
      - "Follow the [author of|account behind] {tweet}."
      - "Whoever [posted|wrote] {tweet}: follow them."
      - "Add the author of {tweet} to [my follows|the accounts I follow]."
    chatty:
      - "I'd [like|love] to [keep up with|stay in touch with] whoever posted {tweet}. [Could|Would] you follow them for me?"
      - "We [may well|might] hear more from the account behind {tweet}, so let's follow it."
      - "[It occurs to me|I've just realized] I don't follow the author of {tweet}. [Please fix that|Go ahead and follow them], so I catch whatever comes next."
    formal:
      - "[Please|Kindly] follow the account that [published|posted] {tweet}."
      - "I [wish|would like] to see [future|further] posts from the author of {tweet}; follow them on my behalf."
      - "It would be [useful|helpful] to hear more from whoever wrote {tweet}. [Please|Kindly] follow them."
    hurried:
      - "follow whoever [posted|wrote] {tweet} [too|as well]."
      - "[wanna|need to] keep tabs on the account behind {tweet}, follow [it|them]."
      - "[hit|just hit] follow on the author of {tweet} [pls|for me]."
    then:
      - "[Then|After that,] follow [the author of|whoever posted] {tweet}."
      - "[Afterward|Next], [I'd like|I want] to follow [the account behind|whoever wrote] {tweet}."
    reply: ["You're now following {author}.", "[Done, I|I] followed {author} for you."]

  vet_author:
    terse:
      - "Retweet count for the author of {tweet}? [Under|Below] {bar}, follow them."
      - "Stats on whoever posted {tweet}. [Give me|Report] their retweet total; follow if [fewer than|under] {bar}."
      - "Follow the account behind {tweet} only if it has [under|fewer than] {bar} retweets to its name. Tell me the count."
    chatty:
      - "I'm tempted to follow whoever posted {tweet}, but [serial retweeters|heavy sharers] [swamp|flood] my feed. How many retweets have they made? If it's under {bar}, go ahead."
      - "[Could|Would] you [size up|look into] the account behind {tweet}? Tell me how many times they've retweeted, and follow them if it's [fewer|less] than {bar}."
      - "My rule is to follow only people who've made fewer than {bar} retweets. What's the number for the author of {tweet}? Follow them if they [pass|qualify]."
    formal:
      - "[Please|Kindly] [report|state] how many retweets the author of {tweet} has made, and follow the account if the figure is below {bar}."
      - "I prefer accounts that [write their own material|seldom repost]. Provided that whoever posted {tweet} has made fewer than {bar} retweets, follow them; tell me the number [regardless|in any case]."
      - "How many retweets has the account behind {tweet} made? If it is [under|fewer than] {bar}, I would like to follow it."
    hurried:
      - "how many retweets has the author of {tweet} made? follow them if [under|less than] {bar}."
      - "[check|pull] stats on whoever posted {tweet}, tell me their retweet count, [under|below] {bar} means follow."
      - "follow the account behind {tweet} but only if they've done fewer than {bar} retweets, [and gimme|tell me] the number."
    reply:
      - "{author} has made {count:#retweet}, so I <quiet?followed them|didn't follow them>."
      - "The stats for {author} show {count:#retweet}. <quiet?That's under {bar}, so I followed them|That's over {bar}, so I didn't follow them>."

  undo_a_follow:
    terse:
      - "Unfollow the {which} of those {count} new accounts. [My mistake|Wrong person]."
      - "[Correction|Change of plan]: of the {count} just followed, [drop|unfollow] the {which}."
      - "The {which} of the {count} you followed [canceled|pulled out]. Unfollow."
    chatty:
      - "[Oh dear|Well, that's awkward], the {which} of the {count} people you followed isn't coming to the {event} after all. [Could|Would] you unfollow them?"
      - "I [got carried away|was a bit hasty] with those {count} follows. Let's [drop|unfollow] the {which} one and keep the rest."
      - "It turns out the {which} of those {count} accounts posts [all day long|nothing but spoilers]. Unfollow [that one|them] for me, [would you|please]?"
    formal:
      - "On reflection, [please|kindly] unfollow the {which} of the {count} accounts that you followed."
      - "The {which} of those {count} accounts has [withdrawn from|no connection with] the {event}. [Please unfollow it|It should be unfollowed]."
      - "I was [mistaken|misinformed] about the {which} of those {count} new accounts. [Please|Kindly] unfollow it."
    hurried:
      - "[wait|oops] the {which} of those {count} you followed is the wrong person, unfollow."
      - "[actually|hmm] unfollow the {which} of the {count} new ones, [long story|will explain later]."
      - "of the {count} you just followed [ditch|drop] the {which}, they [bailed|canceled]."
    reply: ["I unfollowed {handle}.", "You no longer follow {handle}."]

  prune_following:
    terse:
      - "Unfollow every account ending in {ending:q}."
      - "Feed's full of [spam|junk]. [Check|List] who I follow, [drop|unfollow] any handle that ends with {ending:q}."
      - "Twitter [cleanup|purge]: unfollow any [username|handle] that ends in {ending:q}."
    chatty:
      - "I [entered a contest|clicked on something] once and my feed has never recovered. [Could|Would] you unfollow anyone whose handle ends in {ending:q}?"
      - "I [keep missing|can't find] real news about the {event} under all the ads. [Look through|Go over] who I follow and [get rid of|unfollow] every name ending in {ending:q}."
      - "Time for [spring cleaning|a little weeding]! Any account I follow that ends with {ending:q} is pure [noise|spam], so unfollow [them all|each one]."
    formal:
      - "[Please|Kindly] review the accounts I follow and unfollow each whose username ends in {ending:q}."
      - "Promotional accounts [reflect poorly on|do not suit] someone who represents {org}. Unfollow any [ending in|with the suffix] {ending:q}."
      - "I no longer [wish|care] to follow any handle that ends with {ending:q}. [Identify|Find] them and remove them all."
    hurried:
      - "feed is all [ads|junk], unfollow anything ending in {ending:q}."
      - "[see|check] who i follow and [dump|ditch] every handle that ends with {ending:q}, [so much spam|sick of them]."
      - "those {ending:q} accounts are [driving me nuts|burying everything], unfollow all with that ending."
    then:
      - "My Twitter feed is [also|still] full of [spam|ads], so unfollow [every account|anyone] whose [handle|username] ends [in|with] {ending:q}."
      - "My Twitter follows [need|could use] [weeding|a trim] too: [drop|unfollow] [all|any] that end in {ending:q}."
    reply: ["I unfollowed {junk:list}.", "I unfollowed {junk:list}, so nobody you follow ends in {ending:q} now."]
