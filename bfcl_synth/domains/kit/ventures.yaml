# Invented lines of work. Each field has to fit the sentence shown, and no text has a bracket or a double quote.
#
# trade      "we're a {trade}"            orgs      "here at {org}"          projects  "the {project}"
# events     "ahead of the {event}"       goods     "we ordered more {good}" vendors   "an invoice from {vendor}"
# chores     "remember to {chore}"        tags      "#{tag}"
# faults     a ticket's title, its description and its resolution
# measures   "the {name} readings"; units are celsius, kg, lb, cm, m, km or count
- trade: bakery
  orgs: [Crumb and Kettle, Ovenbird Bakehouse, Larkspur Loaves]
  projects: [wholesale launch, second shop fit-out, winter menu, sourdough subscription]
  events: [regional food fair, harvest market, millers' conference]
  goods: [rye flour, cultured butter, cake boxes, vanilla pods, proofing baskets, sea salt, parchment, poppy seeds]
  vendors: [Thornbury Mills, Dunmore Dairy, Pickett Packaging, Saltmarsh Provisions]
  chores:
    - recalibrate the deck oven
    - print the allergen labels
    - feed the rye starter
    - confirm the cafe standing orders
    - descale the steam injector
    - rotate the freezer stock
    - price the holiday hampers
    - book the hygiene inspection
  faults:
    - {keyword: proofer, title: Overnight proofer runs warm, detail: Dough is overproofed by the time the early shift arrives, fix: Replaced the thermostat probe}
    - {keyword: mixer, title: Spiral mixer stalls under load, detail: It cuts out with anything over half a bowl, fix: Tightened the drive belt}
    - {keyword: labels, title: Allergen labels print blank, detail: Every third sticker comes out empty, fix: Cleaned the thermal print head}
    - {keyword: till, title: Front till drops card payments, detail: The reader loses its connection at the morning rush, fix: Moved the reader to the wired network}
    - {keyword: van, title: Delivery van shelf is loose, detail: Trays slide forward whenever the driver brakes, fix: Bolted the rack to the floor rail}
  measures:
    - {name: cold room temperature, unit: celsius, low: 2, high: 7}
    - {name: dough batch weight, unit: kg, low: 18, high: 46}
    - {name: daily loaf sales, unit: count, low: 140, high: 420}
  tags: [sourdough, freshbread, bakerylife, shoplocal]
