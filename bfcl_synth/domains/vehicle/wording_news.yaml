lines:
  distance_label:
    anyone: ["the distance to {end} without decimals", "the {end} distance with no decimals"]
  address_label:
    anyone: ["the full address", "the [full|complete] destination address"]
  fuel_label:
    anyone: ["the <refueled?new >fuel [level|reading]<whole? without decimals>"]
  lowest_tire_label:
    anyone: ["the lowest tire [pressure|reading]", "the softest tire's [pressure|reading]"]
  tire_shop_label:
    anyone: ["the [tire |]shop's [full|whole] address"]
  battery_label:
    anyone: ["the battery [voltage|reading]"]

news:
  distance: &distance
    message:
      - "{start} to {end} is {value} km, so [bring snacks|plan on a long day|we should share the driving]"
      - "[Looked it up|Checked the route]: {value} km from {start} to {end}"
      - "[For the trip sheet|For planning], the {end} leg [comes to|is] {value} km"
    post:
      - "{value} km from {start} to {end}. [Send playlist ideas|Podcast tips welcome|Lunch spots wanted]"
      - "[Road trip|Next up]: {end}, {value} km [of open road|and a lot of coffee]"
      - "Only {value} km between {start} and {end}. [Wish us luck|Here goes]"
    note:
      - "{start} to {end}: {value} km"
      - "[Leg|Drive] to {end}, {value} km"
      - "{value} km [to cover|of driving] from {start} to {end}"
  distance_for_work:
    <<: *distance
    ticket:
      - {title: "Travel claim for {end}", description: "Please [approve|reimburse] my drive of {value} km from {start} to {end}"}
      - {title: "Travel allowance, {start} to {end}", description: "The drive is {value} km one way"}
      - {title: "[Approve|Authorize] drive to {end}", description: "Requesting the {car} for a {value} km trip"}
  short_of_fuel:
    message:
      - "The {car} won't do {miles} miles on this tank, so [expect|allow for] a fuel stop"
      - "[Need|Have] to buy gas on my drive to {town}. [I will keep the receipt|It should not take long]"
      - "Not enough gas for {miles} miles, so I [may|might] run a little late"
    note:
      - "Buy gas on the drive to {town}"
      - "Fuel too low for {miles} miles"
      - "Refuel [first|soon], {miles} miles is out of range"
  refueled: &refueled
    message:
      - "[Fueled|Gassed up] the {car}, it [has|holds] {value} gallons now"
      - "No [need|reason] to stop for [gas|fuel] [yet|soon], [we have|the tank has] {value} gallons"
      - "Tank is at {value} gallons for the {town} [run|trip]"
    note:
      - "Refueled in {origin}, tank at {value} gallons"
      - "{value} gallons [on board|in the tank] after fueling"
      - "Filled to {value} gal for the drive to {town}"
  refueled_for_work:
    <<: *refueled
    ticket:
      - {title: "Fuel reimbursement, {town} trip", description: "I paid to bring the {car} up to {value} gallons"}
      - {title: "[Refund|Repay] my fuel purchase", description: "Refueled in {origin} at my own cost, tank now at {value} gallons"}
      - {title: "Gas expense for the {car}", description: "Receipt to follow. The gauge read {value} gallons afterward"}
  fuel_level:
    message:
      - "The {car} has {value} gallons [in it|left], in case you [need it next|were wondering]"
      - "Gauge [says|shows] {value} gallons for the {town} drive"
      - "Fuel [update|check]: {value} gallons [on board|remaining]"
    note:
      - "Fuel [reading|check]: {value} gallons"
      - "{value} gal in the {car}"
      - "{town} trip, gauge at {value} gallons"
  heading:
    message:
      - "[Meet me|See you] at {value}"
      - "[Heading|I am driving] to {value} if you need to find me"
      - "The address for {place} is {value}"
    note:
      - "Destination: {value}"
      - "[Drop|Unload] the {cargo} at {value}"
      - "{town} address is {value}"
  detour:
    message:
      - "Stopping at the {stop} first, so [I will be|expect me] a bit late"
      - "[Quick|Small] detour to the {stop}, text me if you need anything"
      - "I will head to {town} after the {stop}, [do not wait for me|start without me]"
    note:
      - "{stop:cap} first, then {town}"
      - "Detour: {stop} in {origin}"
      - "Errand at the {stop} before the highway"
  tires:
    message:
      - "Checked the {car}'s tires, the lowest [is at|reads] {value} psi"
      - "Softest tire is {value} psi, [just so you know|in case you drive it next]"
      - "Tire [check|readings] done for {town}. Lowest: {value} psi"
    note:
      - "Lowest tire: {value} psi"
      - "Tires [read|checked], minimum {value} psi"
      - "{value} psi on the softest tire, {town} trip"
  soft_tire:
    message:
      - "The {wheel} tire is down to {value} psi, [going|heading] to a shop"
      - "[Running|I will be] late, one tire reads {value} psi"
      - "Tire stop before {town}: {wheel} at {value} psi"
    post:
      - "Nothing starts a road trip like a tire at {value} psi. [Pit stop time|Off to the shop]"
      - "Check your tires, [friends|folks]. Ours was at {value} psi"
      - "{town} will have to wait for one {value} psi tire"
    note:
      - "{wheel:cap} tire low at {value} psi"
      - "Watch the {wheel} tire, was {value} psi"
      - "Tire shop visit, {wheel} read {value} psi"
    ticket:
      - {title: "{wheel:cap} tire losing air", description: "It read {value} psi on the {town} trip"}
      - {title: "Low tire on the {car}", description: "The {wheel} is at {value} psi and [may have a puncture|needs inspecting]"}
      - {title: "Tire repair [approval|request]", description: "Taking the {car} to a shop with the {wheel} at {value} psi"}
  tire_shop:
    message:
      - "Getting the {wheel} tire looked at. The shop is at {value}"
      - "[Meet me|Pick me up] at the tire place, {value}"
      - "Soft tire, so I am [diverting|going] to {value} first"
    note:
      - "Tire shop: {value}"
      - "{wheel:cap} tire to be checked at {value}"
      - "For air, go to {value}"
    ticket:
      - {title: "Tire service for the {car}", description: "Expect an invoice from the shop at {value}"}
      - {title: "Approve {wheel} tire repair", description: "The work will be done at {value}"}
      - {title: "Unplanned tire stop", description: "Low {wheel} tire, please cover the bill from {value}"}
  battery:
    message:
      - "Battery in the {car} [reads|is at] {value} volts"
      - "The {car}'s battery is fine for the {town} drive, {value} volts"
      - "[Checked|Looked at] the battery before {town}: {value} V"
    note:
      - "Battery: {value} V"
      - "Battery at {value} volts before leaving {origin}"
      - "Battery [checked|read] at {value} volts"
  weak_battery:
    message:
      - "The {car}'s battery is down to {value} volts. [Please bring|I could use] a charger"
      - "[May|Might] be late to {town}, battery only reads {value} V"
      - "Battery at {value} volts. Looking for a mechanic in {origin}"
    note:
      - "Battery weak at {value} V"
      - "Charge the battery, it read {value} volts"
      - "Battery at {value} V with the engine off, get it tested"
    ticket:
      - {title: "Weak battery in the {car}", description: "It reads {value} volts with the engine off"}
      - {title: "Battery [test|replacement] needed", description: "The battery shows only {value} V before the drive to {town}"}
      - {title: "{car:cap} may not start", description: "Battery is down to {value} volts, please send a charger"}
  setting_off:
    message:
      - "Engine is on, leaving {origin} [shortly|in a minute] with {value} gallons of gas"
      - "About to set off for {town}, {value} gallons in the tank"
      - "The {car} started fine and has {value} gallons in the tank"
    post:
      - "Engine on, {value} gallons in the tank, {town} ahead"
      - "{value} gallons of gas and a {car} full of {cargo}. [Here we go|Let's roll]"
      - "Leaving {origin} with {value} gallons of gas and [high hopes|too many snacks]"
    note:
      - "Started in {origin} with {value} gallons of gas"
      - "Fuel at departure: {value} gal"
      - "{town} trip begins with {value} gallons of gas"
  on_the_road:
    message:
      - "[Just leaving|Pulling out of] {origin} with the {cargo}"
      - "On our way to {town}, will [call|text] when close"
      - "{pal} and I are [rolling|on the road] at last"
    post:
      - "Goodbye {origin}, [hello|next stop] {town}"
      - "On the road with a {car} full of {cargo}"
      - "[Wheels rolling|And we are off]. See you soon, {town}"
  cruising:
    message:
      - "Doing a steady {mph} mph toward {town}, [all good|no traffic so far]"
      - "On the highway at {mph} mph, will [update you|check in] later"
      - "Cruise is on and we are making good time"
    post:
      - "Cruise set to {mph} mph, {town} on the horizon"
      - "Open road, good company, {mph} mph"
      - "Somewhere between {origin} and {town}, [loving the view|taking it easy]"
  arrived:
    message:
      - "[Made it to|Just pulled up at] {place}"
      - "We are in {town}. [Come help with|About to unload] the {cargo}"
      - "Arrived safely, {pal} says hello"
    post:
      - "Hello {town}. [Long drive, worth it|Good to be here]"
      - "{origin} to {town}, done"
      - "Parked in {town} with the {cargo} [intact|in one piece]"
    note:
      - "Arrived in {town}"
      - "{town} reached, {cargo} to unload"
      - "Drive from {origin} complete"
