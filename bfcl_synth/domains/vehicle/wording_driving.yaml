lines:
  start_engine:
    terse:
      - "{pal}'s in. Start the motor. [Handle|See to] any safety steps yourself."
      - "Start the engine. I'll leave the [prep|safety steps] to you."
      - "Engine on. [Fix|Take care of] anything that [stops|blocks] it."
      - "Start [up|the {car}]. If it [won't go|complains], sort it out."
      - "{cargo:cap} loaded. Get the {car} ready and start [it|the engine]."
    chatty:
      - "{town} isn't getting any closer while we sit here! Please start the [engine|{car}], and if it [grumbles|complains] about something, [put that right|take care of it]."
      - "The {cargo} and {pal} are finally [aboard|in], so let's start the engine. I'll leave [getting the {car} ready|any safety steps] to you."
      - "[Could|Would] you get the engine running for me? This {car} is [fussy|picky] about starting, so fix anything I've missed."
      - "I [think|believe] we're all in and buckled up! Start her up, and [sort out|deal with] anything I forgot."
      - "Let's [warm up|wake up] the engine while I finish my [coffee|sandwich|tea]. If I've skipped a step, just take care of it."
    formal:
      - "It is time to start the engine. Please [see to|take care of] anything the {car} [needs|requires] beforehand."
      - "Please start the engine, and [see to|take care of] any safety steps I have overlooked."
      - "[Everyone is|We are now] seated. Kindly start the {car}, and [deal with|see to] anything it needs first."
      - "I would like the engine started. If something must be done first, please [go ahead|do it]."
      - "[Would|Could] you start the engine, please? There is no need to ask me about any [preparation|safety step] it needs."
    hurried:
      - "belts on, start the engine, no need to ask about [the steps|the safety stuff]."
      - "start the {car}, [fix|handle] anything i forgot."
      - "[ok|right] we're in, engine on, [sort|handle] any safety stuff it wants."
      - "get the engine going [now|pls], you do the prep, {pal}'s [tapping the dash|getting antsy]."
      - "fire up the engine and just [deal with|fix] anything that blocks the start."
    then:
      - "[With that done|When that's sorted], go ahead and start [up|the {car}], and [fix|sort out] anything that stops it."
      - "I'd like the engine started [next|after that], and I'll leave the [prep|safety steps] to you."
      - "[Then|After that,|Once that's done,] get the {car} ready and start the engine."
      - "[Finally|Last], get the [engine|{car}] [running|started], and fix anything I've missed."
    reply:
      - "<started?I <locked?locked the doors, >pressed the brake and started the engine. The pedal is <hold?still down|released>|The battery reads only {volts} V, so I didn't start the engine>."
      - "<started?<locked?I locked the doors first. >The engine is running and the brake pedal is <hold?held down|back up>. You have {fuel:round} gallons of fuel|At {volts} V the battery is too low, so I didn't start the engine>."

  if_charged:
    terse:
      - "Battery check first: under {least} V, touch nothing."
      - "Only if the battery [reads|shows] {least} V or more; [look|check] before anything else."
    chatty:
      - "Read the battery before you do any of that, though, and [call it off|skip it all] if it's under {least} volts."
      - "One catch: the battery's been [flaky|moody], so check it first and only begin if it has at least {least} volts."
    formal:
      - "Please [check|read] the battery before anything else, and go ahead only if it has at least {least} volts."
      - "First [verify|confirm] that the battery shows {least} volts or more; if not, leave everything as it is."
    hurried:
      - "but battery first, under {least} volts don't [touch anything|do any of it]."
      - "only if battery's at least {least} volts [tho|though], check that before anything."

  hold_pedal:
    terse:
      - "Brake pedal stays down [after|afterward]."
      - "Once running, [keep|leave] the pedal [pressed|held]."
      - "Don't release [either brake|any brakes] yet."
    chatty:
      - "Once it's going, [keep|hold] the brake pedal down, since I'm not [quite ready|about] to roll."
      - "Leave the brake pedal pressed [afterward|when it catches]; I still have mirrors to [fix|adjust]."
      - "We won't move off [just yet|for a minute], so don't let go of any brakes."
    formal:
      - "[Once it is running|Afterward|After it starts], the brake pedal [should|is to|must] remain [depressed|pressed]."
      - "Do not release [either brake|the pedal or the parking brake] until I [ask|say so]."
      - "[Maintain|Keep] pressure on the brake pedal [afterward|once it starts]."
    hurried:
      - "keep the brake pedal down after, not [moving|rolling] yet."
      - "don't let off any brakes [till i say|yet]."
      - "pedal stays pressed once it's [on|going]."

  free_pedal:
    terse:
      - "Once running, release the pedal. Parking brake stays [on|set]."
      - "Pedal up [afterward|after the start]; leave the parking brake."
    chatty:
      - "When it's going you can let the brake pedal [back up|go], but [leave|keep] the parking brake on while we [idle|sit here]."
      - "We'll [idle|sit] on the parking brake [a bit|for a minute|a while], so [release|let up] just the pedal once it [catches|starts]."
    formal:
      - "[Once it is running|After it starts|Following ignition], [release|let up] the brake pedal, [leaving|but leave] the parking brake [engaged|applied]."
      - "The pedal should be released [after ignition|afterward]; the parking brake [must|is to] stay on."
    hurried:
      - "let the pedal go once it's [on|going], parking brake stays."
      - "release the foot brake after it starts but leave the parking brake."

  pull_away:
    terse:
      - "Leaving. <lights?Headlights on, parking|Parking> brake off<held?, pedal up>."
      - "Release the parking brake<held? and the pedal>.<lights? Lights on.> [Moving out|Going now]."
      - "[Road's|All] clear. Release <held?both brakes|the parking brake><lights?, headlights on>."
    chatty:
      - "[All right|Okay], {town}, here we come! <lights?Put the headlights on and take|Take> off the parking brake<held?, then let the pedal up>."
      - "{pal} has [picked the music|found the snacks], so we can go. [Could|Would] you release <held?the parking brake and the pedal|the parking brake><lights?, and switch on the headlights>?"
      - "I've got the wheel and nothing's coming. Let <held?both brakes|the parking brake> go<lights?, with headlights on since it's [gloomy|murky] out>."
    formal:
      - "I am ready to depart. Please <lights?switch on the headlights and >release the parking brake<held?, followed by the brake pedal>."
      - "Kindly disengage <held?both the parking brake and the pedal|the parking brake> so that we may [proceed|set off].<lights? The headlights should be on.>"
      - "The [way|road] is clear and I have control. Release the <held?brake pedal and the >parking brake<lights?, and turn the headlights on>."
    hurried:
      - "[going|leaving] now, parking brake off<held? and pedal up><lights?, lights on>."
      - "ok [go go|rolling], <lights?headlights on and >release <held?both brakes|the parking brake>."
      - "drop the parking brake<held?, let off the pedal><lights?, headlights on too>, we're [so|really] late."
    reply:
      - "<lights?The headlights are on and the|The> parking brake is off<held?, with the pedal released too>. Safe trip!"
      - "I released the parking brake<held? and the pedal><lights?, and the headlights are on>."

  set_cruise:
    terse:
      - "Cruise <mph?at {mph} mph|at the posted limit>, <gap?{gap} meter gap|my usual gap>."
      - "[Light traffic|Road's clear]. Cruise control: <mph?{mph} mph|my usual speed>, following at <gap?{gap} m|my preferred distance>."
      - "Hold <mph?{mph} mph|this road's limit> on cruise. Stay <gap?{gap} meters|my normal distance> back."
    chatty:
      - "The road is [straight|empty] for ages and my [foot|ankle] is tired. Set the cruise to <mph?{mph} mph|the limit on that sign>, <gap?{gap} meters|my usual distance> behind the car ahead."
      - "Traffic has [thinned out|cleared] nicely, so [could|can] we cruise at <mph?{mph} mph|the speed {pal} suggested>? I like <gap?{gap} meters|my usual amount> of room in front."
      - "I don't want the {cargo} sliding around, so [let's have|please have|have] [cruise control|the cruise] [keep|hold] <mph?a steady {mph} mph|my usual pace> with <gap?a gap of {gap} meters|the gap I always use>."
    formal:
      - "Please [engage|activate] cruise control at <mph?{mph} mph|the posted limit>, with <gap?a following distance of {gap} meters|my usual following distance>."
      - "[Traffic is light|The road ahead is clear]. Kindly have the cruise control maintain <mph?{mph} mph|my usual speed> and <gap?{gap} meters|my usual distance> to the next vehicle."
      - "I would like to cruise <gap?{gap} meters|at my preferred distance> behind the vehicle in front, at <mph?{mph} mph|the speed our policy specifies>."
    hurried:
      - "cruise on, <mph?{mph} mph|whatever that sign said>, <gap?{gap} m|usual> gap."
      - "traffic's finally [cleared|moving], set cruise <mph?{mph} mph|to the limit here> and keep <gap?{gap} meters|my normal distance> back."
      - "[can't afford|don't need|last thing i want is] a ticket, cruise [control |]at <mph?{mph} mph|the posted limit> with <gap?{gap} meters|my usual room> in front."
    then:
      - "The road's [open|clear], so put the cruise on [too|as well]: {mph} mph, [keeping|leaving] {gap} meters in front."
      - "[Then|Also] set the cruise control to {mph} mph with a gap of {gap} meters."
      - "[And|Next,] let's cruise at {mph} mph, {gap} meters behind the [next vehicle|traffic ahead]."
    reply:
      - "Cruise control is on at {mph} mph, with a gap of {gap} meters."
      - "You're cruising at {mph} mph, {gap} meters behind the next vehicle."
    gaps:
      mph:
        names: [speed, mph, fast, limit, pace]
        question: ["What speed should I set?", "What speed is that, in mph?"]
        answer: ["{mph} mph.", "[It's|Make it|Go with] {mph} mph."]
      gap:
        names: [distance, gap, meter, metre, far, room, follow]
        question: ["What following distance do you want, in meters?", "How many meters should the gap be?"]
        answer: ["{gap} meters.", "[Keep|Make it|I use] {gap} meters."]

  adjust_cruise:
    terse:
      - "{why:cap}. Cruise gap <wider?{wider} meters wider|wider by my usual margin>, <slower?{slower} mph slower|same speed>."
      - "Add <wider?{wider} m|my usual margin> to the following distance. <slower?Take {slower} mph off|Speed unchanged>."
      - "Cruise: <slower?down {slower} mph|keep the speed>, back off <wider?another {wider} meters|by my usual margin>."
    chatty:
      - "We've run into {why} and I'm [a little|getting] nervous. Hang back <wider?{wider} meters more|by my usual extra margin>, <slower?and ease the cruise down by {slower} mph|at the same cruise speed>."
      - "{pal} says I'm too close, what with {why}. [Could|Can] you stretch the cruise gap by <wider?{wider} meters|the amount they want> and <slower?knock {slower} mph off|leave the speed alone>?"
      - "With {why} ahead, I'd like <wider?an extra {wider} meters|my usual extra bit> of room. <slower?Slow the cruise by {slower} mph too|The cruise speed is fine as it is>."
    formal:
      - "Owing to {why}, please increase the following distance by <wider?{wider} meters|my usual margin> and <slower?reduce the cruise speed by {slower} mph|retain the cruise speed>."
      - "Kindly <slower?lower the cruise setting by {slower} mph|keep the present cruise speed> while extending the gap by <wider?{wider} meters|the amount in our policy>."
      - "We have encountered {why}. The cruise gap should grow by <wider?{wider} meters|my usual margin>; the speed should <slower?fall by {slower} mph|not change>."
    hurried:
      - "{why}, widen the cruise gap by <wider?{wider} m|my usual extra>, <slower?{slower} mph slower|same speed>."
      - "too close, <wider?{wider} more meters|add my normal margin> on the cruise and <slower?drop {slower} mph|don't touch the speed>."
      - "[ugh|great] {why}, cruise <slower?down by {slower}|speed stays>, gap up by <wider?{wider} meters|what {pal} said>."
    reply:
      - "Cruise is now {mph} mph with a gap of {gap} meters."
      - "I set cruise to {mph} mph, keeping {gap} meters behind the car ahead."
    gaps:
      wider:
        names: [distance, gap, meter, metre, much, margin, far, many]
        question: ["How many meters should I add to the gap?", "By how much should the gap grow?"]
        answer: ["{wider} meters more.", "[Add|Widen it by] {wider} meters."]

  cruise_off:
    terse:
      - "Cruise off. [Keep|Save] the speed and gap for later."
      - "Exit [ahead|coming]. Deactivate cruise, same speed and distance settings."
      - "Taking over. Cancel cruise but [keep|save] its speed and gap."
    chatty:
      - "The road's getting [twisty|hilly] and I'd rather drive it myself. Turn the cruise off, but leave its speed and gap as they are for later."
      - "I can see the first signs for {town}! [Switch off|Cancel] the cruise control, keeping the same speed and distance dialed in."
      - "Cruise control is making me [drowsy|sleepy], so let's deactivate it. Don't change the speed or gap it's set to, though."
    formal:
      - "Please deactivate the cruise control, [retaining|preserving] its speed and distance settings for later."
      - "I will resume manual control. Kindly disengage cruise with the set speed and gap left [unaltered|as they stand]."
      - "We are approaching [a toll plaza|our exit]. Cruise control should be switched off, its speed and following distance unchanged."
    hurried:
      - "cruise off, [exit's|tolls] coming, i'll want the same speed and gap after so leave those set."
      - "kill the cruise but don't change its speed or distance settings."
      - "i'll drive, deactivate cruise, keep the speed and gap for later."
    reply:
      - "Cruise control is off; the settings were {mph} mph and {gap} meters."
      - "Cruise is deactivated, so you're controlling the speed again."

  check_speed:
    terse:
      - "[Current|Our] speed, in km/h?"
      - "How fast are we going, in km/h?"
      - "Speed [reading|check], km/h."
    chatty:
      - "{pal} keeps [glancing at|frowning at] the dash and then at me. How fast are we actually going, in km/h?"
      - "The sun's [glaring|shining] right on the speedometer. [Can|Could] you read me our speed in km/h?"
      - "I got [chatting|singing along] and lost track of my speed. What is it in km/h right now?"
    formal:
      - "Please [report|state] our present speed in km/h."
      - "At what speed, in km/h, is the {car} [currently|now] traveling?"
      - "I [believe|suspect] there are cameras on this road. How fast are we going, in km/h?"
    hurried:
      - "how fast am i going in km/h, [can't look down|eyes on the road]."
      - "[think|pretty sure] that was a speed camera, what's my km/h?"
      - "speed in km/h [quick|pls], {pal} is giving me a look."
    reply:
      - "You were doing {kmh:round} km/h<limit?, <over?so I pressed the brake to {percent}% and released it|under {limit}, so I left the brake alone>>."
      - "Your speed was {kmh:round} km/h.<limit? <over?That's over {limit}, so I braked at {percent}% and let go|That's under {limit}, so I didn't brake>.>"

  else_brake:
    terse:
      - "Over {limit}: brake pedal to {percent}%, then release."
      - "If above {limit}, one {percent}% press of the brake, then let go."
    chatty:
      - "If it's more than {limit}, [dab|press] the brake pedal to {percent}% just once and let it back up."
      - "Anything over {limit} and I'd like a single gentle {percent}% press on the brake, released right after."
    formal:
      - "Should it exceed {limit}, apply the brake pedal once at {percent}% and then release it."
      - "The limit is {limit}; if we are above it, press the pedal to {percent}% a single time, then release the brake."
    hurried:
      - "if over {limit} tap the brake once at {percent}% and let go."
      - "if it's above {limit} press the brake {percent}% once then release."

  switch_headlights:
    terse:
      - "Headlights {mode}. {why:cap}."
      - "{why:cap}; lights {mode}."
      - "[Switch|Turn] the headlights {mode}."
    chatty:
      - "{why:cap}, so [could|would] you [flip|turn] the headlights {mode}? I can never find the switch in this {car}."
      - "{pal} just pointed out that {why}. Let's have the headlights {mode}."
      - "Mind [switching|turning] the headlights {mode}? I hadn't noticed that {why}."
    formal:
      - "As {why}, please [switch|turn] the headlights {mode}."
      - "The headlights should now be {mode}, [since|given that] {why}."
      - "Kindly [switch|turn] the {car}'s headlights {mode}; {why}."
    hurried:
      - "lights {mode}, {why}."
      - "{why} and i can't find the switch, headlights {mode} [pls|quick]."
      - "[flip|turn] the headlights {mode} for me, hands are busy."
    then:
      - "[Also|And] [turn|switch] the headlights {mode}, [since|as] {why}."
      - "Headlights {mode} [too|as well], please."
    reply:
      - "The headlights are {mode}."
      - "I switched the headlights {mode}."

  pull_up:
    terse:
      - "Stopped at {place}. Parking brake on, <lights?lights off, >unlock the {doors}. Engine stays running."
      - "Arrived and stopped. Set the parking brake<lights?, shut off the headlights> and unlock the {doors}. Leave it running."
      - "[Here|Parked]. Keep it idling. <lights?Turn the headlights off, set|Set> the parking brake, unlock the {doors}."
    chatty:
      - "We made it to {place} and I've pulled up! Leave the engine on, but set the parking brake<lights?, switch off the headlights> and unlock the {doors}."
      - "[Hours later|At long last], we're stopped in {town}. [Could|Would] you put the parking brake on<lights?, turn the lights off> and unlock the {doors}? I'll see to the engine."
      - "That's us parked, and my legs are [stiff|asleep]. Parking brake on, please, <lights?headlights off, >and the {doors} unlocked. It can keep idling."
    formal:
      - "We have come to a stop at {place}. Please engage the parking brake<lights?, switch off the headlights> and unlock the {doors}, leaving the engine running."
      - "The {car} is now stationary in {town}. Kindly apply the parking brake and unlock the {doors}<lights?, with the headlights off>. I will stop the engine myself."
      - "We have arrived and are parked. I need only the parking brake set<lights?, the headlights turned off> and the {doors} unlocked."
    hurried:
      - "here, stopped, parking brake on<lights?, lights off>, unlock the {doors}, leave it running."
      - "pulled up at {place}, set the parking brake and unlock the {doors}<lights? and turn off the headlights>, engine stays on."
      - "parked [finally|at last], need the parking brake on, <lights?headlights off, >{doors} unlocked, that's all."
    reply:
      - "The parking brake is on<lights?, the headlights are off> and I unlocked the {doors}."
      - "I set the parking brake<lights?, switched off the lights> and unlocked the {doors}."
