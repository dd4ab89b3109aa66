lines:
  fill_up:
    terse:
      - "<brim?Fill the tank to capacity|Bring the tank up to <target?{target} gallons|my usual level>>."
      - "[Fuel|Gas] up. <brim?Completely full|Stop when the tank holds <target?{target} gallons|the agreed amount>>."
      - "Tank to <brim?the brim|<target?exactly {target} gallons|the fleet's required level>>, [please|whatever that takes]."
      - "[Need|Want] <brim?a full tank|<target?{target} gallons|my preferred total> in the tank, all told>. Add the [missing|remaining] fuel."
    chatty:
      - "Gas [costs a fortune|is pricier] around {town}, so let's [top|fill] the tank <brim?right to the brim|up to <target?{target} gallons|the level {pal} suggested>> while we're parked."
      - "I'd [feel|be] [happier|calmer] leaving with <brim?a completely full tank|<target?{target} gallons|my lucky number of gallons> in the tank>. [Could|Would] you add whatever's missing?"
      - "Whoever had the {car} last [never|clearly never] refuels. [Can|Will] you get the tank <brim?all the way full|up to <target?{target} gallons|the level we all agreed on>>?"
      - "With the {cargo} weighing us down we'll [burn|get through] more than usual, so pump until <brim?the tank is totally full|the fuel gauge shows <target?{target} gallons|the figure I have in mind>>."
    formal:
      - "Please refuel the {car} <brim?to its full capacity|until it holds <target?{target} gallons|the level our policy requires>>."
      - "I [wish|intend] to depart with <brim?a full tank|<target?exactly {target} gallons|the prescribed quantity> of fuel>. Kindly add the [balance|difference]."
      - "[Add|Dispense] as much fuel as [is needed|it takes] to <brim?fill the tank completely|reach <target?{target} gallons|the stipulated level>>."
      - "The tank [should|ought to] <brim?be entirely full|contain <target?{target} gallons|a specific amount>> before the drive to {town}; please see to it."
    hurried:
      - "[gas|fuel] it up <brim?all the way|to <target?{target} gallons|my usual number> total>, not stopping later."
      - "tank needs to be <brim?totally full|at <target?{target} gallons|the level {pal} said>>, add [whatever's missing|the difference]."
      - "[quick|ok] fill <brim?it to the top|till it holds <target?{target} gallons|the amount we agreed>> while i grab the {cargo}."
      - "get the fuel <brim?to max|up to <target?{target} gallons|the required level>> before {pal} [gets here|shows up]."
    then:
      - "[Also|And] [fill|top up] the tank <brim?completely|until it holds {target} gallons>."
      - "[Then|After that,] bring the fuel up to <brim?a full tank|{target} gallons in total>."
    reply:
      - "I added {added:num} gallons to the {before:num} you had, so the tank holds {level}."
      - "The tank is at {level} gallons after adding {added:num}."
    gaps: &target
      target:
        names: [gallon, level, much, amount, many, quantity, target, number, figure]
        question: ["How many gallons should the tank hold?", "What level should I fill it to, in gallons?"]
        answer: ["{target} gallons in total.", "[Up to|Bring it to|It should hold] {target} gallons."]

  cover_shortfall:
    terse:
      - "Fill <brim?to capacity|to <target?{target} gallons|my usual level>>, then [rerun|repeat] the range check."
      - "Tank up to <brim?full|<target?{target} gallons|the fleet level>>. Then check the same [mileage|distance] after."
      - "[Fix|Solve] that: <brim?full tank|<target?{target} gallons|my standard amount> in the tank>, then same range check again."
    chatty:
      - "[Glad|Good thing] I asked about the range! Fill it <brim?to the brim|up to <target?{target} gallons|the level {pal} recommends>>, then see if the same distance passes."
      - "I'm not [pushing|walking] this {car} to {town}. Get the tank <brim?completely full|to <target?{target} gallons|my usual mark>> and [run|try] that range check once more."
      - "So we [do need|can't skip] gas. [Could|Would] you pump until it <brim?is full|holds <target?{target} gallons|what we agreed>>, then check those miles with the {car} again?"
    formal:
      - "Given the shortfall, please refuel to <brim?full capacity|<target?{target} gallons|the prescribed level>> and then repeat the feasibility check."
      - "Kindly [raise|bring] the fuel to <brim?the tank's maximum|<target?a total of {target} gallons|the level in our policy>>; afterward, check the same distance again."
      - "As the range is [inadequate|insufficient], fill the tank <brim?completely|to <target?{target} gallons|the stipulated amount>>, then [verify|confirm] it with a second check."
    hurried:
      - "[figures|of course], fill it <brim?all the way|to <target?{target} gallons|my usual level>> then redo the range check."
      - "ok tank to <brim?max|<target?{target} gallons|the level {pal} said>> and check those same miles again after."
      - "can't run dry, get the tank <brim?totally full|up to <target?{target} gallons|the agreed number>> then [rerun|retry] the check."
    reply:
      - "I added {added:num} gallons, making {level}, and the {miles} miles are now within range."
      - "With {added:num} more gallons the tank holds {level}, and the check passes for {miles} miles."
    gaps: *target

  add_liters:
    terse:
      - "Add <liters?{liters} liters|the liters I prepaid>. Use the {car}'s converter, gallons to {rounding}."
      - "<liters?{liters} liters|My voucher's liters> into the tank. [Run|Use] the conversion tool, round to {rounding}."
      - "Convert <liters?{liters} liters|my prepaid liters> with the onboard tool, round to {rounding}, pump that many gallons."
    chatty:
      - "I grew up metric, so I think of it as <liters?{liters} liters|a certain number of liters>. [Have|Let] the {car} convert that to gallons, round to {rounding} and put it in."
      - "{pal} gave me a [voucher|fuel coupon] for <liters?{liters} liters|some liters>. [Could|Would] you run it through the converter and add the gallons, rounded to {rounding}?"
      - "We've got <liters?{liters} liters|a fair few liters> of gas in cans that may as well go in the tank. Use the converter for gallons, to {rounding}, and add that."
    formal:
      - "Please add <liters?{liters} liters|my allotted liters> of fuel, using the vehicle's converter and rounding the gallons to {rounding}."
      - "My fuel [allowance|allocation] is <liters?{liters} liters|set in liters>. Convert it with the onboard tool, round to {rounding}, and [dispense|add] that many gallons."
      - "Kindly obtain the system's gallon equivalent of <liters?{liters} liters|the liters I purchased> and refuel by that amount, [taken|rounded] to {rounding}."
    hurried:
      - "paid for <liters?{liters} liters|a bunch of liters>, use the converter and pump it, gallons to {rounding}."
      - "[put|throw] in <liters?{liters} liters|the liters on my receipt>, let the {car} convert, round the gallons to {rounding}."
      - "<liters?{liters} liters|my voucher's liters> of gas [pls|now], converter tool then round to {rounding} and fill."
    then:
      - "[Also|Then] add {liters} liters of [gas|fuel], using the converter and rounding the gallons to {rounding}."
      - "[After that|Next], have the {car} convert {liters} liters to gallons and pump that, rounded to {rounding}."
    reply:
      - "{liters} liters is {gallons:num} gallons. That's in, and the tank holds {level:round}."
      - "I added {gallons:num} gallons ({liters} liters), bringing you to {level:round}."
    gaps:
      liters:
        names: [liter, litre, much, many, amount, quantity]
        question: ["How many liters is it?", "How many liters should go in?"]
        answer: ["{liters} liters.", "[It's|It says|That's] {liters} liters."]

  top_up_if_low:
    terse:
      - "Fuel under {floor} gallons? [Then add|If so, add] <gallons?{gallons}|my usual amount>."
      - "[Check|Read] the fuel gauge. Below {floor} gallons, pump <gallons?{gallons} more|what I prepaid>; otherwise nothing."
      - "Add <gallons?{gallons} gallons|my voucher's gallons> of fuel, [but only|only] if the tank has less than {floor}."
    chatty:
      - "I [can't remember|have no idea] when I last bought gas. If there's less than {floor} gallons, [could|would] you add <gallons?{gallons} more|the amount on my voucher>?"
      - "{pal} [says|claims] the tank's fine, but have a look. Anything under {floor} gallons and I'd like <gallons?another {gallons}|my usual top-up> put in."
      - "My rule for long drives is never to leave with under {floor} gallons of gas. If we're below that, pump <gallons?{gallons} gallons|what I prepaid>, and if not, [leave it|we're set]."
    formal:
      - "Please [inspect|consult] the fuel level and, should it be below {floor} gallons, add <gallons?{gallons} gallons|the authorized quantity>."
      - "If the tank [contains|holds] fewer than {floor} gallons, kindly dispense <gallons?a further {gallons}|my standard amount>. Otherwise no fuel is [needed|required]."
      - "Our minimum fuel for departure is {floor} gallons. Add <gallons?{gallons} gallons|the prepaid quantity> only if the {car} falls short of it."
    hurried:
      - "if gas is under {floor} gallons [put|throw] in <gallons?{gallons} more|what i prepaid>, else leave it."
      - "check the tank [quick|pls], less than {floor} gallons means add <gallons?{gallons}|my usual>."
      - "add <gallons?{gallons} gallons|the voucher amount> but only if the tank's below {floor}, no time otherwise."
    then:
      - "[Also|And] if the tank is under {floor} gallons, add {gallons} more."
      - "[Then|Next,] [read|look at] the fuel gauge, and pump {gallons} gallons only if it shows less than {floor}."
    reply:
      - "The tank had {before:num} gallons, so <level?I added {gallons}. It now holds {level:num}|I added nothing>."
      - "<level?You were down to {before:num} gallons; with {gallons} more you have {level:num}|You have {before:num} gallons, which isn't under {floor}, so no fuel went in>."
    gaps:
      gallons:
        names: [gallon, much, amount, many, quantity, prepa, voucher]
        question: ["How many gallons should I add if it's low?", "What amount should go in if it's under {floor} gallons?"]
        answer: ["{gallons} gallons.", "[Add|Make it|It's] {gallons} gallons."]

  fuel_in_liters:
    terse:
      - "Fuel [on board|remaining], in liters. Use the [converter|conversion tool]."
      - "Tank contents through the {car}'s converter: how many liters?"
      - "[Liters|How many liters] in the tank? Onboard conversion, [not a guess|no estimates]."
    chatty:
      - "Gallons mean nothing to {pal}, who grew up [abroad|metric]. What does the {car}'s converter make of our fuel in liters?"
      - "I [keep|write] my fuel diary in liters, [oddly enough|out of habit]. [Could|Can] you run what's in the tank through the converter?"
      - "Just [curious|wondering]: how much gas do we have right now if the {car} converts it to liters?"
    formal:
      - "Please [state|report] the current fuel level in liters, as given by the vehicle's converter."
      - "<for_work?The {org}|My> logbook is kept in liters. Kindly convert the tank's [present|current] contents with the onboard tool."
      - "How many liters of fuel [remain|are on board], according to the system's [own conversion|conversion function]?"
    hurried:
      - "how much gas [is left|do i have] in liters, use the converter."
      - "[form|logbook] wants liters, run the tank level through the {car}'s converter [quick|pls]."
      - "fuel in liters not gallons, let the {car} convert it, [can't do math right now|brain's fried]."
    then:
      - "[And|Also,] how many liters of fuel are [on board|in the tank] [by then|now], [going by|according to] the onboard converter?"
      - "{pal} [wants|is asking for] the fuel level in liters, so [finish|follow up] by running it through the conversion tool."
      - "[Then|After that,] [have|let] the converter [tell|show] me what the tank [holds|contains] in liters."
      - "I'd [also like|like] the fuel level [after that|at that point] in liters, from the {car}'s converter."
    reply:
      - "The tank holds {gallons:num} gallons, which is {liters:round} liters."
      - "You have {liters:round} liters ({gallons:num} gallons)."

  pumped_in_liters:
    terse:
      - "The gallons [just |]added, in liters. Use the converter."
      - "Receipt needs liters. Run the amount pumped through the [converter|conversion tool]."
      - "How many liters went in? {car:cap}'s converter, [please|not mental math]."
    chatty:
      - "{pal} is splitting the gas with me and [only thinks|insists on working] in liters. What does the converter say we added?"
      - "<for_work?Our expense form|My budgeting app> asks for liters, [of all things|believe it or not]. [Could|Would] you put the amount you pumped through the {car}'s converter?"
      - "That [felt|seemed] like a lot of gas! Have the {car} convert just what went in to liters for me."
    formal:
      - "For my <for_work?expense claim|records>, please convert the quantity [dispensed|added] to liters with the vehicle's tool."
      - "What does the onboard converter give, in liters, for the fuel that was [just |]added?"
      - "<for_work?{org} reimburses by the liter|I track my spending by the liter>. Kindly run the gallons [purchased|pumped] through the converter."
    hurried:
      - "what you pumped, in liters, use the converter, <for_work?claim form wants it|it's for my budget>."
      - "[need|gimme] the added gallons as liters from the {car}'s converter before i forget."
      - "converter [pls|quick], how many liters did we just put in?"
    then:
      - "[Then|Afterward,] run the amount you added through the converter, as my [receipt|logbook] needs liters."
      - "Tell me [too|as well] how many liters went in, using the {car}'s converter."
    reply:
      - "The {gallons:num} gallons added come to {liters:round} liters."
      - "That was {liters:round} liters."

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
      - "{pal} has [queried|asked about] the condition of the tires. What is the [minimum|smallest] pressure among them?"
      - "Please [read|review] the tire pressures and [report|state] the lowest value."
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
      - "[Add|Include] the {axle} tread depth, if the report [has|lists] it."
      - "How [deep is the|many millimeters of] {axle} tread, [too|going by the same report]?"
    reply: ["The {axle} tread is {depth} mm deep."]

  tires_then_shop:
    terse:
      - "Any tire under {floor} psi? If so, navigate to the nearest tire shop, address as listed."
      - "Check tires. One below {floor} psi: route to the closest tire shop's exact listed address."
      - "[Tire check|Pressures]. Nearest tire shop into the nav, verbatim, only if [one's|any is] under {floor} psi."
    chatty:
      - "I don't [fancy|want] a flat halfway to {town}. If any tire is under {floor} psi, [find|look up] the nearest tire shop and [send|take|guide] us to its address [just|exactly] as [it's |]listed."
      - "[Could|Would] you look at the tires? Should even one be below {floor} psi, put the closest tire shop in the [GPS|navigation], [exactly|just] as [it|the address] comes up."
      - "{pal} won't ride on anything under {floor} psi. If a tire's that low, let's head for the nearest tire shop, using its address word for word."
    formal:
      - "Please check the tires. Should any read below {floor} psi, set the navigation to the [nearest|closest] tire shop's address, [exactly|precisely] as [given|listed]."
      - "If any single tire is under {floor} psi, kindly [locate|identify] the closest tire shop and enter its address, unaltered, as the destination."
      - "I regard {floor} psi as the minimum for each tire. If one falls short, direct me to the nearest tire shop at its listed address, verbatim."
    hurried:
      - "check tires, if [any|even one] is under {floor} psi nav to the nearest tire shop, address as is."
      - "anything below {floor} psi on the tires? then gps to closest tire shop exactly as listed, otherwise [leave it|we're good]."
      - "tires [quick|pls], one under {floor} psi means route me to the nearest tire place, copy its address exactly."
    reply:
      - "<shop?The {wheel} tire is at {psi} psi, so I set the navigation to {shop}|No tire is under {floor} psi; the lowest is the {wheel} at {psi}>."
      - "The lowest is the {wheel}, at {psi} psi. <shop?You're now headed to the tire shop at {shop}|That's above your limit, so there's no need for a shop>."

  head_to_shop:
    terse:
      - "{wheel:cap} is too low. Navigate to the nearest tire shop, address as listed."
      - "Closest tire shop into the [nav|GPS], verbatim."
      - "That tire needs air. [Route|Take] me to the nearest shop's exact listed address."
    chatty:
      - "I'm not driving to {town} on that {wheel} tire. [Can|Could] you find the nearest tire shop and [navigate|steer us] to its address [just|exactly] as [it's |]listed?"
      - "So the {wheel} really is [soft|low]! Let's get it looked at: put the closest tire shop in the [GPS|navigation], [exactly|just] as [it|the address] comes up."
      - "Better [late than stranded|safe than sorry] with that tire. Send us to the nearest tire shop, [please|would you], copying its address word for word."
    formal:
      - "The {wheel} tire requires attention. Please set the navigation to the [nearest|closest] tire shop's address, [exactly|precisely] as [given|listed]."
      - "Kindly [locate|identify] the closest tire shop and make its address, unaltered, our destination."
      - "In view of the {wheel} reading, direct me to the nearest tire shop, entering the listed address verbatim."
    hurried:
      - "[yikes|ugh] the {wheel}, nav to nearest tire shop, address as is."
      - "need air in that tire, closest tire shop in the gps exactly as listed."
      - "find a tire place [nearby|close by] and route me there, copy the address exactly."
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
      - "Please [establish|verify] whether the headlights were left on, switch them off if so, and report the battery voltage."
      - "Are the headlights currently on? If they are, kindly turn them off. I also [require|need] the battery's voltage."
      - "I am concerned about battery drain. [State|Report] the voltage and the headlight status, and switch the lights off should they be on."
    hurried:
      - "did i leave the headlights on?? check, off if yes, and what's the battery at."
      - "see if the lights are still on and [shut|turn] them off if so, need battery volts too."
      - "battery voltage [pls|quick], and tell me if the headlights are on, if they are turn them off."
    reply:
      - "The headlights were <lit?on, so I switched them off|already off>. The battery reads {volts} V."
      - "<lit?They had been left on and are off now|The lights weren't on>, and the battery is at {volts} volts."
