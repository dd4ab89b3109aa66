lines:
  fill_up:
    terse:
      - "<brim?Fill the tank to capacity|Bring the tank up to <target?{target} gallons|my usual level>>."
      - "[Fuel|Gas] up. <brim?Completely full|Stop when the tank holds <target?{target} gallons|my usual amount>>."
      - "Tank to <brim?the brim|<target?exactly {target} gallons|my usual level>>, [please|thanks]."
      - "[Need|Want] <brim?a full tank|<target?{target} gallons|my usual amount> in the tank, all told>. Add the [missing|remaining] fuel."
    chatty:
      - "Gas [costs a fortune|is pricier] around {town}, so let's [top|fill] the tank <brim?right to the brim|up to <target?{target} gallons|the level {pal} suggested>> while we're parked."
      - "I'd [feel|be] [happier|calmer] leaving with <brim?a completely full tank|<target?{target} gallons|my usual amount> in the tank>. [Could|Would] you add whatever's missing?"
      - "Whoever had the {car} last [didn't|clearly didn't] refuel. [Can|Will] you get the tank <brim?all the way full|up to <target?{target} gallons|the level we all agreed on>>?"
      - "With the {cargo} weighing us down we'll [burn|get through] more than usual, so pump until <brim?the tank is totally full|the fuel gauge shows <target?{target} gallons|my usual level>>."
    formal:
      - "Please refuel the {car} <brim?to its full capacity|until it holds <target?{target} gallons|the level our policy requires>>."
      - "I [wish|intend] to depart with <brim?a full tank|<target?exactly {target} gallons|my usual amount> of fuel>. Kindly add [whatever is missing|the difference]."
      - "Please [add|pump] as much fuel as [is needed|it takes] to <brim?fill the tank completely|reach <target?{target} gallons|my usual level>>."
      - "The tank [should|ought to] <brim?be entirely full|<target?contain {target} gallons|be at my usual level>> before the drive to {town}; please see to it."
    hurried:
      - "[gas|fuel] it up <brim?all the way|to <target?{target} gallons|my usual number> total>, not stopping later."
      - "tank needs to be <brim?totally full|at <target?{target} gallons|the level {pal} said>>, add [whatever's missing|the difference]."
      - "[quick|ok] fill <brim?it to the top|till it holds <target?{target} gallons|the amount we agreed>> while i grab the {cargo}."
      - "get the fuel <brim?to max|up to <target?{target} gallons|the required level>> before {pal} [gets here|shows up]."
    then:
      - "[Also|And] [fill|top up] the tank <brim?completely|until it holds {target} gallons>."
      - "[Then|After that,] bring the fuel up to <brim?a full tank|{target} gallons in total>."
    reply:
      - "I added {added:num} gallons to the {before:num} you had, so the tank holds {level} gallons."
      - "The tank is at {level} gallons after I added {added:num}."
    gaps: &target
      target:
        names: [gallon, level, much, amount, many, quantity, target, number, figure]
        question: ["How many gallons should the tank hold?", "What level should I fill it to, in gallons?"]
        answer: ["{target} gallons in total.", "[Up to|Bring it to|It should hold] {target} gallons."]

  cover_shortfall:
    terse:
      - "Fill <brim?to capacity|to <target?{target} gallons|my usual level>>, then [rerun|repeat] the range check."
      - "Tank up to <brim?full|<target?{target} gallons|my usual mark>>. Will it do the {miles} miles then? [Check again|Check once more]."
      - "Need gas, then. <brim?Full tank|Fill to <target?{target} gallons|my usual level>>, and [redo|rerun] the range check."
    chatty:
      - "[Glad|Good thing] I asked about the range! Fill it <brim?to the brim|up to <target?{target} gallons|the level {pal} recommends>>, then check again whether we'd make it."
      - "I'm not [pushing|walking] this {car} to {town}. Get the tank <brim?completely full|to <target?{target} gallons|my usual mark>> and [run|try] that range check once more."
      - "So we [do need|can't skip] gas. [Could|Would] you pump until it <brim?is full|holds <target?{target} gallons|what we agreed>>, then check the range again for the same drive?"
    formal:
      - "Given the shortfall, please refuel to <brim?full capacity|<target?{target} gallons|my usual level>> and then repeat the range check."
      - "Kindly [raise|bring] the fuel to <brim?the tank's maximum|<target?a total of {target} gallons|the level in our policy>>; afterward, check the same distance again."
      - "As we [would not make it|are short of fuel], please fill the tank <brim?completely|to <target?{target} gallons|my usual level>>, then run the range check [again|once more]."
    hurried:
      - "[figures|of course], fill it <brim?all the way|to <target?{target} gallons|my usual level>> then redo the range check."
      - "ok tank to <brim?max|<target?{target} gallons|the level {pal} said>> and check those same miles again after."
      - "can't run dry, get the tank <brim?totally full|up to <target?{target} gallons|the agreed number>> then [rerun|retry] the check."
    reply:
      - "I added {added:num} gallons, bringing the tank to {level}. That's enough for the {miles} miles."
      - "With {added:num} more gallons the tank holds {level}, so you can now drive the {miles} miles."
    gaps: *target

  add_liters:
    terse:
      - "Add <liters?{liters} liters|the gas I prepaid>. Use the converter, gallons to {rounding}."
      - "<liters?{liters} liters|My prepaid liters> into the tank. [Run|Use] the unit converter, round the gallons to {rounding}."
      - "Pump's in gallons. Convert <liters?{liters} liters|my voucher's liters>, round to {rounding}, [add|pump] that."
    chatty:
      - "I grew up metric, so <liters?I want {liters} liters of gas|I bought my gas in liters>. [Can|Could] you convert that to gallons, round to {rounding} and put it in?"
      - "{pal} gave me a [voucher|fuel coupon]<liters? for {liters} liters|, but it's in liters>. [Could|Would] you convert it and add the gallons, rounded to {rounding}?"
      - "We've got <liters?{liters} liters of gas|some gas> in [cans|jerry cans] that [may|might] as well go in the tank. Convert <liters?that|the liters> to gallons, to {rounding}, and add it."
    formal:
      - "Please add <liters?{liters} liters of fuel|the liters I prepaid>. The pump [measures|counts] gallons to {rounding}, so convert and round [accordingly|first]."
      - "My fuel [allowance|voucher] is <liters?{liters} liters|in liters>. Please convert it to gallons, round to {rounding}, and [pump|add] that much."
      - "I have [paid for|purchased] <liters?{liters} liters of fuel|fuel by the liter>. Kindly convert that to gallons, rounded to {rounding}, and put it in the tank."
    hurried:
      - "paid for <liters?{liters} liters|gas in liters>, use the converter and pump it, gallons to {rounding}."
      - "[put|throw] in <liters?{liters} liters|the liters i paid for>, convert to gallons first and round to {rounding}."
      - "<liters?{liters} liters of gas|add my prepaid liters> [pls|now], pump only does gallons so convert it, round to {rounding}."
    then:
      - "[Also|Then] add {liters} liters of [gas|fuel], converted to gallons and rounded to {rounding}."
      - "[After that|Next], convert {liters} liters to gallons and pump that, rounded to {rounding}."
    reply:
      - "{liters} liters is {gallons:num} gallons. I added it, and the tank holds {level:round} gallons."
      - "I added {gallons:num} gallons ({liters} liters), bringing you to {level:round} gallons."
    gaps:
      liters:
        names: [liter, litre, much, many, amount, quantity]
        question: ["How many liters is it?", "How many liters should go in?"]
        answer: ["{liters} liters.", "[It's|It says|That's] {liters} liters."]

  top_up_if_low:
    terse:
      - "Fuel under {floor} gallons? [Then add|If so, add] <gallons?{gallons}|my usual amount>."
      - "[Check|Read] the fuel gauge. Below {floor} gallons, pump <gallons?{gallons} more|what I prepaid>; otherwise nothing."
      - "Add <gallons?{gallons} gallons|my prepaid gallons> of fuel, [but only|only] if the tank has less than {floor}."
    chatty:
      - "I [can't remember|have no idea] when I last bought gas. If there's less than {floor} gallons, [could|would] you add <gallons?{gallons} more|the amount on my voucher>?"
      - "{pal} [says|claims] the tank's fine, but have a look. Anything under {floor} gallons and I'd like <gallons?another {gallons}|my usual top-up> put in."
      - "My rule for long drives is never to leave with under {floor} gallons of gas. If we're below that, pump <gallons?{gallons} gallons|what I prepaid>, and if not, [leave it|we're set]."
    formal:
      - "Please [check|look at] the fuel level and, should it be below {floor} gallons, add <gallons?{gallons} gallons|what I prepaid>."
      - "If the tank [contains|holds] fewer than {floor} gallons, kindly add <gallons?a further {gallons}|my usual amount>. Otherwise no fuel is [needed|required]."
      - "Our minimum fuel for departure is {floor} gallons. Add <gallons?{gallons} gallons|what I prepaid> only if the {car} falls short of it."
    hurried:
      - "if gas is under {floor} gallons [put|throw] in <gallons?{gallons} more|what i prepaid>, else leave it."
      - "check the tank [quick|pls], if it's under {floor} gallons add <gallons?{gallons}|my usual>."
      - "add <gallons?{gallons} gallons|the voucher amount> but only if the tank's below {floor}, no time otherwise."
    then:
      - "[Also|And] if the tank is under {floor} gallons, add {gallons} more."
      - "[Then|Next,] [read|look at] the fuel gauge, and pump {gallons} gallons only if it shows less than {floor}."
    reply:
      - "The tank had {before:num} gallons, so <level?I added {gallons}. It now holds {level:num}|it didn't need any more>."
      - "<level?You were down to {before:num} gallons; with {gallons} more you have {level:num}|You have {before:num} gallons, which isn't under {floor}, so no fuel went in>."
    gaps:
      gallons:
        names: [gallon, much, amount, many, quantity, prepa, voucher]
        question: ["How many gallons should I add if it's low?", "What amount should go in if it's under {floor} gallons?"]
        answer: ["{gallons} gallons.", "[Add|Make it|It's] {gallons} gallons."]

  fuel_in_liters:
    terse:
      - "Fuel [on board|remaining], in liters. Use the [unit |]converter."
      - "Logbook's metric. Put what's in the tank through the converter, to liters."
      - "[Liters|How many liters] in the tank? Use the converter, [don't guess|no estimates]."
    chatty:
      - "Gallons mean nothing to {pal}, who grew up [abroad|metric]. [Can|Could] you use the converter and tell us our fuel in liters?"
      - "I [keep|write] my fuel diary in liters, [oddly enough|out of habit]. [Could|Can] you run what's in the tank through the converter?"
      - "I [still can't|never could] picture a gallon. How much gas do we have in liters? Use the converter, since I'm [writing it down|keeping track]."
    formal:
      - "Please [give|tell] me the current fuel level in liters. It is for my records, so use the unit converter."
      - "<for_work?The {org}|My> logbook is kept in liters. Kindly run the [present|current] fuel level through the converter."
      - "How many liters of fuel [remain|are on board]? Please use the converter rather than [estimating|a rule of thumb]."
    hurried:
      - "how much gas [is left|do i have] in liters, use the converter."
      - "[form|logbook] wants liters, run the tank level through the converter [quick|pls]."
      - "need the fuel level in liters not gallons, use the converter, [can't do math right now|brain's fried]."
    then:
      - "[And|Also,] how many liters are [on board|in the tank] [after that|now]? Use the converter."
      - "{pal} [wants|is asking for] the fuel level in liters, so run it through the converter [too|afterward]."
      - "[Then|After that,] use the converter to [tell|show] me what the tank [holds|contains] in liters."
      - "I'd [also like|like] the fuel level [after that|at that point] in liters, from the converter."
    reply:
      - "The tank holds {gallons:num} gallons, which is {liters:num} liters."
      - "You have {liters:num} liters ({gallons:num} gallons)."

  pumped_in_liters:
    terse:
      - "The gallons [you |]added, in liters. Use the converter."
      - "Receipt needs liters. Run the amount pumped through the [unit |]converter."
      - "How many liters went in? Use the converter, [don't guess|no estimates]."
    chatty:
      - "{pal} is splitting the gas with me and [only thinks|insists on working] in liters. [Can|Could] you use the converter on what we added?"
      - "<for_work?Our expense form|My budgeting app> asks for liters, [of all things|believe it or not]. [Could|Would] you put the amount you pumped through the converter?"
      - "I [track|log] every fill-up in liters, [to the drop|down to the decimals]. What does the gas we added convert to?"
    formal:
      - "For my <for_work?expense claim|records>, please use the converter to give the fuel you [pumped|added] in liters."
      - "How many liters did you [add|put in]? The figure goes in my logbook, so please use the converter."
      - "<for_work?{org} reimburses by the liter|I track my spending by the liter>. Kindly run the gallons [purchased|pumped] through the converter."
    hurried:
      - "what you pumped, in liters, use the converter, <for_work?claim form wants it|it's for my budget>."
      - "convert the gallons you added to liters before i forget, [need it exact|exact number pls]."
      - "how many liters did we put in? use the converter [pls|quick]."
    then:
      - "[Then|Afterward,] run the amount you added through the converter, as my [receipt|logbook] needs liters."
      - "I log fill-ups in liters, so use the converter to tell me how many went in."
    reply:
      - "The {gallons:num} gallons added come to {liters:num} liters."
      - "That was {liters:num} liters."

  check_tires:
    terse:
      - "{car:cap}'s [loaded|heavy] with {cargo}. [Minimum|Lowest] tire psi?"
      - "Tire pressures. [Lowest reading|What's the lowest]?"
      - "Which tire is [lowest|softest], and at what psi?"
      - "[Read|Check] all four tires; [report|give me] the lowest psi."
    chatty:
      - "It's been [months|a whole season] since anyone put air in these tires. How low has the [worst|weakest] one [dropped|gotten]?"
      - "{pal} thinks one of the tires looks [a bit flat|squashed|saggy]. What's the lowest pressure of the four?"
      - "With all the {cargo} on board, I [keep wondering|worry] about the tires. Which has the least air, and how much is that?"
      - "I hit a [nasty|huge] pothole [yesterday|last week] and it's been nagging at me. [Could|Can] you tell me what the softest tire reads?"
    formal:
      - "{pal} has [raised|asked about] the condition of the tires. What is the lowest [pressure|reading] among them?"
      - "Please [read|review] the tire pressures and [tell|give] me the lowest."
      - "Which of the {car}'s tires has the least pressure, and what is its reading?"
      - "For the [trip sheet|vehicle log], I [require|need] the pressure of the softest tire."
    hurried:
      - "never checked the tires [oops|ugh], lowest pressure and which wheel?"
      - "tires ok? [just give me|only need] the lowest psi."
      - "steering [felt|seemed] weird earlier, which tire's lowest and what's it at?"
      - "[quick|fast] tire check, what's the worst one reading?"
    then:
      - "I'd [also like|like] to know which tire has the least air, and [how much|its psi]."
      - "[Last|One more thing]: the [lowest|worst] of the four tire [readings|pressures], please."
      - "[Also|And] [check|read] the tires and [tell|give] me the lowest [pressure|reading|psi]."
      - "What does the softest tire read, [by the way|while you're at it]?"
    reply:
      - "The {wheel} tire is lowest, at {psi} psi."
      - "The lowest reading is {psi} psi, on the {wheel}."

  tread_depth:
    anyone:
      - "[And|Also,] how deep is the {axle} tread?"
      - "How many [millimeters|mm] of tread are left [on|at] the {axle}?"
    reply: ["The {axle} tread is {depth} mm deep."]

  tires_then_shop:
    terse:
      - "Any tire under {floor} psi? If so, navigate to the nearest tire shop."
      - "Check tires. If one's below {floor} psi, route to the closest tire shop."
      - "[Tire check|Check pressures]. Nearest tire shop's address into the nav if [one's|any is] under {floor} psi."
    chatty:
      - "I don't [need|want] a flat halfway to {town}. If any tire is under {floor} psi, [find|look up] the nearest tire shop and [send|take|guide] us there."
      - "[Could|Would] you look at the tires? If [even one|any of them] is below {floor} psi, [put|pop] the [closest|nearest] tire shop's address in the [GPS|navigation]."
      - "{pal} won't ride on anything under {floor} psi. If a tire's that low, [set the GPS for|let's navigate to] the nearest tire shop."
    formal:
      - "Please check the tires. Should any [read|be] below {floor} psi, set the navigation to the [nearest|closest] tire shop."
      - "If any tire is under {floor} psi, kindly [locate|find] the [closest|nearest] tire shop and [enter|set] its address as the destination."
      - "I [do not like to|would rather not] drive on less than {floor} psi. If a tire is below that, please navigate to the nearest tire shop."
    hurried:
      - "check tires, if [any|even one] is under {floor} psi nav to the nearest tire shop."
      - "any tire below {floor} psi? then gps to the closest tire shop, otherwise [leave it|we're good]."
      - "check the tires [quick|pls], if one's under {floor} psi [route|navigate] me to the [nearest|closest] tire [place|shop]."
    reply:
      - "<shop?The {wheel} tire is at {psi} psi, so I set the navigation to {shop}|No tire is under {floor} psi; the lowest is the {wheel} at {psi} psi>."
      - "The {wheel} tire is lowest, at {psi} psi. <shop?You're now headed to the tire shop at {shop}|None is under {floor}, so there's no need for a shop>."

  head_to_shop:
    terse:
      - "{wheel:cap} is too low. Navigate to the nearest tire shop."
      - "Low tire. Closest tire shop's address into the [nav|GPS]."
      - "The {wheel} needs air. [Route|Navigate] me to the nearest tire shop."
    chatty:
      - "I'm not driving to {town} on that {wheel} tire. [Can|Could] you find the nearest tire shop and [navigate|set the GPS to take us] there?"
      - "So the {wheel} really is [soft|low]! Let's get it [looked at|fixed], so put the [closest|nearest] tire shop in the [GPS|navigation]."
      - "Better [late than stranded|safe than sorry] with that low tire. [Would|Could] you point the navigation at the nearest tire shop?"
    formal:
      - "The {wheel} tire [requires|needs] attention. Please set the navigation to the [nearest|closest] tire shop."
      - "I would like the {wheel} tire inspected. Kindly [locate|find] the closest tire shop and make its address our destination."
      - "That {wheel} reading [concerns|worries] me. Please navigate to the nearest tire shop."
    hurried:
      - "[yikes|ugh] the {wheel}, nav to the nearest tire shop."
      - "need air in that tire, [put|stick] the closest tire shop in the gps."
      - "{wheel}'s way low, find a tire place [nearby|close by] and route me there."
    reply:
      - "The nearest tire shop is at {shop}, and the navigation is set."
      - "You're now headed to {shop} to have the {wheel} tire seen to."

  lights_left_on:
    terse:
      - "Headlights left on? Check; [off|switch them off] if so. Battery voltage too."
      - "[Report|Need] headlight status and battery volts. If lit, switch them off."
      - "Look at whether the lights are on, turn them off if they are, then read the battery."
    chatty:
      - "I have a [sinking|horrible] feeling I left the headlights on [overnight|last night]. Did I? Switch them off if so, and tell me the battery voltage."
      - "{pal} had the {car} yesterday and [always|often] forgets the lights. See if they're on, turn them off if they are, and let me know how many volts the battery has."
      - "[Could|Can] you check whether the headlights have been burning all this time? If so they should go off, and either way I'd like the battery reading."
    formal:
      - "Please [check|see] whether the headlights were left on, switch them off if so, and report the battery voltage."
      - "Are the headlights currently on? If they are, kindly turn them off. I also [require|need] the battery's voltage."
      - "I am concerned about battery drain. Please [tell|give] me the voltage, check the headlights, and switch them off if they are on."
    hurried:
      - "did i leave the headlights on?? check, off if yes, and what's the battery at."
      - "see if the lights are still on and [shut|turn] them off if so, need battery volts too."
      - "battery voltage [pls|quick], and tell me if the headlights are on, if they are turn them off."
    reply:
      - "The headlights were <lit?on, so I switched them off|already off>. The battery reads {volts} V."
      - "<lit?The headlights had been left on and are off now|The lights weren't on>, and the battery is at {volts} volts."
