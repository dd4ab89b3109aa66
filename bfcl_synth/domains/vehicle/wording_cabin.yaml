lines:
  lock_open_doors:
    terse:
      - "Which doors are unlocked? Lock [those|any that are]."
      - "Check the doors. Tell me which are unlocked, then lock them."
      - "[List|Report] unlocked doors, if any, and [secure|lock] them."
    chatty:
      - "{pal} was in and out with the {cargo} all morning. [Can|Could] you tell me which doors got left unlocked, if any, and lock them?"
      - "I'm [popping|running] back inside for my [jacket|charger|wallet]. See which doors aren't locked, let me know, and lock those."
      - "I never trust this key fob. Which doors are [actually|really] unlocked right now? Please lock whichever ones are."
    formal:
      - "Please [identify|tell me] which doors are unlocked, and lock any that are."
      - "The {cargo} must not be left unsecured. Kindly check the doors, tell me which are unlocked and lock them."
      - "Were any doors left unlocked? If so, please [tell me|say] which and lock them."
    hurried:
      - "did i leave doors unlocked, tell me which and lock them."
      - "{cargo} in the {car} and i [walked|ran] off, check which doors are unlocked and lock those."
      - "which doors aren't locked? lock them [quick|pls] if there are any."
    then:
      - "[Also|Then] tell me which doors are unlocked, and lock [those|any that are]."
      - "[And|After that,] see whether any doors were left unlocked; name them and lock them."
    reply:
      - "<doors?I found the {doors} unlocked, and everything is locked now|All four doors were already locked>."
      - "<doors?I locked the {doors}, so all four are secure|None of the doors was unlocked>."

  unlock_doors:
    terse:
      - "Unlock the {doors}. [Loading|Bringing out the] {cargo}."
      - "Unlock [only|just] the {doors}."
      - "Unlock the {doors} for {pal}."
    chatty:
      - "{pal} is [standing|waiting] outside with [our coffees|both hands full]. [Could|Would] you unlock the {doors}?"
      - "I [need|want] to squeeze the last of the {cargo} in, so please unlock just the {doors}."
      - "My [sunglasses|gloves|snacks] are in there somewhere! Mind unlocking the {doors} so I can [dig around|look]?"
    formal:
      - "Please unlock the {doors} so that the {cargo} [may|can] be loaded."
      - "{pal} needs to get into the {car}. Kindly unlock the {doors} only."
      - "I would like the {doors} unlocked, with the others left as they are."
    hurried:
      - "unlock the {doors}, arms full of {cargo}."
      - "{pal}'s yanking the handle, unlock the {doors} [pls|quick]."
      - "need the {doors} unlocked, still loading."
    then:
      - "[Also|And] unlock the {doors} for {pal}."
      - "[Then|After that,] unlock the {doors}, so I can load the {cargo}."
    reply:
      - "I unlocked the {doors}."
      - "You can open the {doors} now."

  set_climate:
    terse:
      - "Climate: <temp?{temp}|my usual temperature>, {mode} mode, fan {fan}."
      - "{feel:cap} in here. Mode {mode}, fan at {fan}, <temp?{temp}|the temperature {pal} asked for>."
      - "Cabin to <temp?{temp}|the temperature I like>. Fan {fan}, on {mode}."
    chatty:
      - "It's [so|really] {feel} in this {car}. [Could|Can] we have <temp?{temp}|the temperature {pal} likes> on {mode}, with the fan at {fan}?"
      - "{pal} is too polite to say it's {feel}, so set the cabin to <temp?{temp}|their favorite temperature>, {mode} mode, fan speed {fan}."
      - "I drive best at <temp?exactly {temp}|my usual temperature>, [silly|fussy] as that sounds. Set that, use {mode} mode and put the fan on {fan}."
    formal:
      - "Please set the climate control to <temp?{temp}|my preferred temperature> in {mode} mode, with a fan speed of {fan}."
      - "The cabin is rather {feel}. Kindly select {mode}, fan speed {fan} and <temp?{temp}|the temperature my passenger requested>."
      - "[For the drive|If you would], please bring the cabin to <temp?{temp}|my usual temperature>, [use|select] the {mode} setting and run the fan at {fan}."
    hurried:
      - "{feel} in here, <temp?{temp}|my usual temp> on {mode}, fan {fan}."
      - "climate to {mode} mode, fan {fan}, <temp?{temp}|the temp {pal} wanted>, [thanks|quick]."
      - "make it <temp?{temp}|my normal temperature> inside, fan at {fan}, mode {mode}, can't think like this."
    then:
      - "{pal} would like {mode} mode at {temp}, so set that [too|as well], with the fan on {fan}."
      - "[Also|And] set the cabin to {temp}, {mode} mode, fan at {fan}."
      - "It's {feel} in here too, so [make it|go for] {temp} on {mode} with fan speed {fan}."
    reply:
      - "The cabin is set to {temp} in {mode} mode, fan at {fan}."
      - "Climate control is on {mode} at {temp}, with the fan at {fan}."
    gaps:
      temp:
        names: [temp, degree, warm, cold]
        question: ["What temperature should I set?", "Which temperature would that be?"]
        answer: ["{temp}.", "[Make it|It's|Go with] {temp}."]

  nudge_climate:
    terse:
      - "<by_fan?Blower|Thermostat> only: <by_fan?{fan}|<up?up|down> by <step?{step}°C|my usual step>>. [Keep|Leave] the other climate settings."
      - "<by_fan?Fan to {fan}. Same temperature and mode|Cabin <step?{step}°C|my usual notch> <up?warmer|cooler>. Same fan and mode>."
      - "<by_fan?Fan speed {fan}|Temperature setting <up?up|down> <step?{step}°C|by my usual step>>; keep the other climate settings."
      - "Climate unchanged, except <by_fan?fan at {fan}|<step?{step}°C|my usual notch> <up?higher|lower>>."
    chatty:
      - "<by_fan?The airflow isn't quite right|My <up?[fingers|toes] are a bit cold|[neck|back] is getting sticky>>, so <by_fan?let's try the fan at {fan}|take the setting <up?up|down> <step?{step}°C|by my usual notch>>. The other climate settings are [fine|just right], so [hang on to|keep] those."
      - "<by_fan?<up?I can barely feel the air|The blower is drowning out {pal}>. Put the fan on {fan}|{pal} is <up?shivering|wilting>. Nudge the temperature <up?up|down> by <step?{step}°C|the amount they asked for>>, but keep the rest of the climate settings as they are."
      - "The climate's [nearly|almost] right, so don't lose the <by_fan?temperature or mode. I'd just like the fan at {fan}|fan speed or mode. I'd just like it <step?{step}°C|my usual notch> <up?warmer|cooler>>."
      - "[Could|Would] you <by_fan?turn the fan <up?up|down> to {fan}|set the cabin <step?{step}°C|my usual step> <up?above|below> where it is now>? Everything else about the air should stay the way it's set."
    formal:
      - "A [small|minor] adjustment, please: <by_fan?fan speed {fan}|<step?{step}°C|my usual step> <up?added to|taken off> the cabin setting>, with the other climate settings [unchanged|left alone]."
      - "Please <by_fan?change the fan speed to {fan}, keeping the current temperature|<up?raise|lower> the set temperature by <step?{step}°C|my usual step>, keeping the current fan speed> and mode."
      - "I would like <by_fan?the fan at {fan}|the cabin <step?{step}°C|my usual step> <up?warmer|cooler> than its present setting>. All other climate settings [must|should] remain as they are."
      - "Without altering the climate mode or the <by_fan?temperature, kindly set the fan to {fan}|fan, kindly <up?increase|reduce> the temperature by <step?{step}°C|the amount my passenger requested>>."
    hurried:
      - "<by_fan?blower on {fan}|thermostat <up?up|down> <step?{step}°C|by my usual step>> and [leave|keep] every other climate setting as is, [thx|thanks]."
      - "<by_fan?fan to {fan}, keep temp|<step?{step}°C|my usual notch> <up?warmer|cooler> in here, keep fan> and mode how they are."
      - "<by_fan?<up?need more air|too loud>, fan {fan}|bit <up?cold|warm>, temp <up?up|down> <step?{step}°C|by what {pal} said>>, rest of the climate stays the same."
      - "only change <by_fan?the fan, make it {fan}|the cabin temp, <step?{step}°C|my normal step> <up?higher|lower>>, don't reset the other settings."
    then:
      - "[As for|About] the climate, I want <by_fan?fan speed {fan}|it {step}°C <up?warmer|cooler>> and no other setting [changed|disturbed]."
      - "<by_fan?The fan could go to {fan}|The thermostat could <up?go up|come down> {step}°C> [too|as well], with the rest of the climate [left|kept] as it is."
      - "[Also|And] <by_fan?put the fan on {fan}|make the cabin {step}°C <up?warmer|cooler>>, keeping the other climate settings as they are."
      - "[Then|Next,] <by_fan?change the fan to {fan}, with the same temperature|turn the temperature <up?up|down> {step}°C, with the same fan speed> and mode."
    reply:
      - "The cabin is now set to {temp}, fan {fan}, in {mode} mode."
      - "<by_fan?The fan is at {fan}, still {temp}|It's now {temp}, with the fan still at {fan}> on {mode}."
    gaps:
      step:
        names: [degree, much, many, amount, step, increment, notch, temp]
        question: ["By how many degrees?", "How many degrees should it change by?"]
        answer: ["By {step}°C.", "{step}°C <up?warmer|cooler>."]

  climate_for_weather:
    terse:
      - "Outside temperature, to a tenth? If <cold?below|above> {limit}°C: {mode} mode, {temp}, fan {fan}."
      - "Give me the temperature outdoors, to a tenth. <cold?Under|Over> {limit}°C, set {temp} on {mode}, fan {fan}; else nothing."
      - "Cabin to {temp}, {mode}, fan {fan}, only if it's <cold?colder|hotter> than {limit}°C out. Tell me the temperature, to a tenth."
    chatty:
      - "I can't tell what it's like out there. What's the temperature, to one decimal? If it's <cold?under|over> {limit}°C, let's have {temp} on {mode} with the fan at {fan}."
      - "{pal} <cold?feels the cold|melts in the sun>, so tell me the [outside|outdoor] temperature to [a tenth of a degree|one decimal]. Should it be <cold?below|above> {limit}°C, go to {mode} mode, {temp}, fan {fan}."
      - "The forecast [mentioned|threatened] a <cold?cold snap|hot spell>. Read me the outdoor temperature with one decimal, and only if it's <cold?less|more> than {limit}°C, set {mode} at {temp}, fan on {fan}."
    formal:
      - "Please report the outside temperature to one decimal. If it is <cold?below|above> {limit}°C, select {mode} mode at {temp} with a fan speed of {fan}."
      - "What is the exterior temperature, to [a tenth of a degree|one decimal place]? Should it <cold?be under|be over> {limit}°C, I would like {temp}, fan {fan}, in {mode} mode."
      - "Provided that it is <cold?colder|warmer> than {limit}°C outdoors, set the cabin to {mode}, {temp}, fan speed {fan}. Either way, please tell me the outside temperature to a tenth of a degree."
    hurried:
      - "what's it outside, one decimal, if <cold?under|over> {limit}°C put {mode} on at {temp} fan {fan}."
      - "outside temp to a tenth [pls|quick], if it's <cold?below|above> {limit}°C set {temp}, {mode} mode, fan {fan}, otherwise leave it."
      - "if it's <cold?colder|hotter> than {limit}°C out do {mode} {temp} fan {fan}, and tell me the outside temp with one decimal."
    reply:
      - "It's {celsius}°C outside, so I <met?set {mode} mode at {temp}, fan {fan}|left the climate alone>."
      - "It's {celsius}°C out there. <met?The cabin is now on {mode} at {temp}, with the fan at {fan}|That isn't <cold?below|above> {limit}°C, so I left the climate as it was>."

  defog_if_humid:
    terse:
      - "Cabin humidity? Over {limit}%: defrost, fan {fan}, same temperature."
      - "Report the exact humidity. If above {limit}%, switch to defrost at fan {fan}, temperature as is."
      - "Defrost with fan {fan} if humidity tops {limit}%. [Keep|Leave] the set temperature; [give|tell] me the [reading|humidity]."
    chatty:
      - "The windshield looks [a touch|slightly] misty. What exactly is the humidity in here? If it's over {limit}%, go to defrost with the fan at {fan}, same temperature."
      - "{pal}'s wet coat is steaming up the glass. Read me the exact humidity, and above {limit}% let's run defrost on fan {fan} without changing the temperature."
      - "Is it me, or is it [clammy|muggy] in this {car}? Give me the humidity figure, and if it's over {limit}%, keep the temperature but use defrost, fan {fan}."
    formal:
      - "Please tell me the exact cabin humidity. Should it exceed {limit}%, select defrost at fan speed {fan}, retaining the current temperature."
      - "What is the humidity reading inside? If it is above {limit}%, I would like defrost mode and a fan speed of {fan}, at the temperature already set."
      - "Condensation could [harm|spoil] the {cargo}. Report the humidity and, only above {limit}%, change to defrost with the fan at {fan} and the temperature unchanged."
    hurried:
      - "windows fogging, what's the exact humidity, over {limit}% go defrost fan {fan} same temp."
      - "humidity number [pls|quick], if above {limit}% switch to defrost, fan {fan}, keep the temp."
      - "defrost on fan {fan} if cabin humidity's past {limit}%, don't change the temp, and tell me the reading."
    then:
      - "The glass is [misting|fogging] [too|a little], so read me the exact humidity and, [above|past] {limit}%, run defrost on fan {fan} at the [current|same] temperature."
      - "What's the humidity [reading|figure] in here? [Over|Beyond] {limit}%, I [want|need] defrost, fan {fan}, temperature [untouched|unchanged]."
      - "[Also|And] [tell|give] me the [cabin|exact] humidity; if it's [over|above] {limit}%, [switch|change] to defrost with the fan [at|on] {fan} and the same temperature."
    reply:
      - "Humidity is {humidity}%, <met?so I switched to defrost with the fan at {fan}, still at {temp}|which isn't over {limit}%, so I left the climate alone>."
      - "The cabin is at {humidity}% humidity. <met?Defrost is on at {temp}, fan {fan}|That's not over {limit}%, so I didn't turn on defrost>."

  show_on_display:
    terse:
      - "[Show|Display] in the {car}'s log: {words}."
      - "Reminder for the [drive|road]. [Show|Display] {words} in the [dash|{car}'s] log."
      - "[Display|Show] {words} on the [dashboard|dash] log."
    chatty:
      - "I'll [forget|lose track] unless it's [staring at|in front of] me [while I drive|at the wheel]. [Could|Can] you show {words} on the [{car}'s|dashboard] log?"
      - "I'd [like|love] a reminder [when I'm behind|at] the wheel, so [show|display] {words} on the [dashboard|dash] log."
      - "I [can't miss it|won't forget] if it's on the [{car}'s|dash] screen. Have its log [show|display] {words}."
    formal:
      - "Please [display|show] this [reminder|note] in the [{car}'s|dashboard] log: {words}."
      - "So that I [see|have] it [while driving|on the road], [kindly|please] show {words} on the [{car}'s|dashboard] log."
      - "I would like the [dashboard|vehicle] log to [display|show] {words}."
    hurried:
      - "show {words} on the [{car}'s|dash] log [screen |]or i'll [forget|lose it]."
      - "no pen, display {words} in the dash log."
      - "[quick|one] reminder, [show|display] {words} in the [{car}'s|dash] log."
    then:
      - "[Then|After that,] [show|display] {words} [on|in] the [{car}'s|dashboard|dash] log [as a reminder|so I don't forget|for later]."
      - "[So I remember|As a reminder], [show|display] {words} [on|in] the [dashboard|dash] log."
    reply:
      - "The display shows {text:q}."
      - "{text:q} is on the log display."
