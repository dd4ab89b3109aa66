# What a conversation is about, by weight.
subjects: {order: 3, readings: 2.5, receipts: 1.2, space: 2.3, savings: 2}

packs: [case, pack, carton, bundle, crate]
spaces: [storeroom, back office, workshop, loading bay, staff room, packing area, meeting room, annex, mezzanine, stockroom]
floorings: [vinyl, rubber matting, epoxy coating, carpet tile, laminate, cork flooring, linoleum, sealed plywood]
wall_units: [shelving unit, locker, storage bin, filing cabinet, pegboard panel, display rack, acoustic panel]
fixtures: [workbench, counter, storage cage, sorting table, supply cupboard, pallet rack, desk island]
funds: [equipment fund, rainy-day fund, expansion fund, repair reserve, training fund, renovation fund, vehicle fund]
lenders: [the credit union, an online bank, our local bank, a savings bond, a rival bank]
spending: [meal, parking, postage, printing, taxi, hardware store, supply run, courier]
cushions: [contingency, safety margin, buffer, cushion, overrun allowance]
budgets: [travel and sundries budget, quarterly budget, operating budget, discretionary budget, monthly budget]
records: [spreadsheet, notebook, planning sheet, draft report, worksheet, ledger]

# Ways to say how far to round: to 0, 1 and 2 decimals, and for money.
places:
  - [the nearest whole number, a whole number]
  - [one decimal place, 1 decimal place, one decimal]
  - [two decimal places, 2 decimal places, two decimals]
cents: [the nearest cent, the cent, whole cents, dollars and cents]

# What a figure in that unit would be measured against.
yardsticks:
  usd: [target, goal, benchmark]
  count: [target, goal, benchmark]
  kg: [target, limit]
  lb: [target, limit]
  km: [limit, allowance]
  miles: [limit, allowance]
  gallons: [limit, allowance]
  other: [benchmark, reference value]

# By unit: the tool's spelling of another, and how a person says it. The tools list no spellings and are
# case-sensitive, so the words stay close to them.
conversions:
  km: {miles: miles, m: meters}
  miles: {km: km}
  m: {ft: ft, yd: yd, cm: cm}
  cm: {in: inches, mm: mm, m: meters}
  kg: {lb: lb}
  lb: {kg: kg}
  celsius: {fahrenheit: fahrenheit}
