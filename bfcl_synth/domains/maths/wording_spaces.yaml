lines:
  floor_area:
    terse:
      - "{space:cap} is {length} m <width?by {width} m|long>. Floor area?"
      - "Area of the {space}: {length} m long<width?, {width} m wide>."
      - "Square meters in a rectangular {space}, <width?{length} by {width}|length {length}> m?"
    chatty:
      - "{colleague} and I [finally|just] ran a tape around the {space}, and it's {length} m long<width? and {width} m wide>. How much floor is that?"
      - "We're [clearing out|rethinking] the {space}, a plain rectangle <width?of {length} by {width} meters|{length} meters long>. [Could|Can] you work out the floor area?"
      - "The {space} always feels [tiny|cramped], yet it measures {length} m <width?one way and {width} m the other|end to end>. What's that in square meters?"
    formal:
      - "The {space} measures {length} m in length<width? and {width} m in width>. [Please|Kindly] calculate its floor area."
      - "What is the area of our rectangular {space}, given <width?sides of {length} m and {width} m|a length of {length} m>?"
      - "A survey puts the {space} at {length} m <width?by {width} m|long>. I [require|need] the floor area in square meters."
    hurried:
      - "{space} is {length} <width?by {width} m|m long>, what's the floor area?"
      - "contractor's [on the phone|outside], need square meters for the {space}, {length} m long<width? {width} m wide>."
      - "area of the {space} [pls|quick], i measured {length} m<width? by {width} m| down the long side>."
    reply: ["The floor area is {area} square meters.", "{length} m by {width} m gives {area} square meters."]
    gaps:
      width:
        names: [wid, other, dimension, side, breadth, measure]
        question: ["How wide is the {space}?", "What is the width of the {space}?"]
        answer: ["{width} m.", "[It's|I got] {width} m [wide|across]."]

  area_from_feet:
    terse:
      - "{space:cap}: {length:num} ft <width?by {width:num} ft|long>. Convert each side to m, then area from the unrounded sides."
      - "Old plan shows the {space} at {length:num} ft <width?by {width:num} ft|long>. Sides in meters first, all digits kept, then floor area."
      - "Need the {space} in square meters. It's {length:num} ft <width?by {width:num} ft|long>; convert the sides, multiply unrounded."
    chatty:
      - "My tape only does feet, and it says the {space} is {length:num} ft <width?by {width:num} ft|long>. [Could|Can] you convert each side to meters and multiply those, untrimmed, for the area?"
      - "The landlord lists the {space} as {length:num} ft long<width? and {width:num} ft wide>, but our fitter thinks in metric. Turn both sides into meters, keep every digit, and get me the floor area."
      - "{colleague} measured the {space} in feet, [naturally|of course]: {length:num} ft <width?by {width:num} ft|lengthwise>. What's the area once each side is converted to meters and left unrounded?"
    formal:
      - "The lease gives the {space} as {length:num} ft <width?by {width:num} ft|in length>. Convert each side to meters and calculate the area from the unrounded values."
      - "[Please|Kindly] express the sides of the {space}, <width?{length:num} ft and {width:num} ft|the longer being {length:num} ft>, in meters, then multiply them at full precision for the floor area."
      - "I require the metric area of the {space}, which is {length:num} ft long<width? and {width:num} ft wide>. Each side should be converted to meters first, with no digits dropped."
    hurried:
      - "{space} is {length:num} ft <width?by {width:num} ft|long>, convert each side to meters then multiply them unrounded for the area."
      - "only have the {space} in feet, {length:num} <width?by {width:num}|long>, need both sides in meters and the area from those, keep all digits."
      - "fitter wants square meters, {space} is {length:num} ft long<width? {width:num} ft wide>, convert the sides first and don't trim them."
    reply:
      - "The sides are {a} m and {b} m, for a floor area of {area} square meters."
      - "That's {a} m by {b} m, or {area} square meters."
    gaps:
      width:
        names: [wid, other, dimension, side, breadth, measure]
        question: ["How wide is the {space}, in feet?", "What is the other side's length?"]
        answer: ["{width:num} ft.", "[It's|The plan says] {width:num} ft [wide|across]."]

  flooring_cost:
    terse:
      - "{flooring:cap}<price? at {price:money} per square meter>. Cost for {what}?"
      - "Price {what} in {flooring}<price?, {price:money} a square meter>."
      - "Cost to cover {what} with {flooring}<price? at {price:money} per sq m>? No waste allowance."
    chatty:
      - "I've [fallen for|got my eye on] some {flooring}<price? that's {price:money} a square meter>. What would it cost to cover {what}, with no extra for waste?"
      - "The old floor is [a disgrace|past saving], and {colleague} suggests {flooring}<price? at {price:money} per square meter>. How much is that for {what}?"
      - "A fitter quoted us for {flooring}<price?, {price:money} per square meter| by the square meter>, all in. [Could|Can] you multiply that out over {what}?"
    formal:
      - "We have been quoted <price?{price:money}|a rate> per square meter for {flooring}. [Please|Kindly] calculate the cost for {what}."
      - "What would {flooring} cost across {what}<price?, at an installed rate of {price:money} per square meter>?"
      - "Using {what}, [determine|establish] the outlay on {flooring}<price? priced at {price:money} a square meter>."
    hurried:
      - "{flooring} <price?is {price:money} a square meter|is what we picked>, what's that for {what}?"
      - "cost of {flooring} over {what}<price? at {price:money} per sq m>, quote expires [today|tonight]."
      - "going with {flooring}<price?, {price:money} per square meter>, price it for {what}."
    then:
      - "[Then|Next,] price {flooring} for {what}<price? at {price:money} per square meter>."
      - "[And|From there,] what would {flooring} cost over {what}<price?, at {price:money} a square meter>?"
    reply: ["The {flooring} would cost {cost:money}.", "At {price:money} per square meter, that comes to {cost:money}."]
    gaps:
      price:
        names: [price, cost, rate, much, per, quot]
        question: ["What does the {flooring} cost per square meter?", "What is the price per square meter?"]
        answer: ["{price:money} per square meter.", "[It's|The quote says] {price:money} a square meter."]

  square_side:
    terse:
      - "Pricing a square room of equal size. Square root of {what}, {digits} significant digits."
      - "Square root of {what}, {digits} significant [digits|figures]. Comparing with a square layout."
      - "How long would each wall be if the room were square? Take the square root of {what} to {digits} significant figures."
    chatty:
      - "{colleague} thinks a square room would [work|flow] better. How long would its walls be? Take the square root of {what} to {digits} significant digits."
      - "I'm [picturing|sketching] the same space as a perfect square, so what's the square root of {what}? {digits} significant figures [is plenty|will do]."
      - "We might [rent|build] a square unit of equal size instead. [Could|Can] you get its side from the square root of {what}, at {digits} significant digits?"
    formal:
      - "An alternative design is square and equal in size. [Please|Kindly] give the square root of {what} to {digits} significant digits."
      - "To {digits} significant figures, what is the square root of {what}? It gives the side of an equivalent square room."
      - "The architect [asks for|requests] the side of a square matching {what}: its square root, at a precision of {digits} significant digits."
    hurried:
      - "if it was square how long's a wall, square root of {what}, {digits} significant digits."
      - "square root of {what} to {digits} sig figs, {colleague} wants a square layout."
      - "need the side of an equal square room, so take the square root of {what}, {digits} significant figures."
    then:
      - "[Also|Then] take the square root of {what} to {digits} significant digits, for a square layout of equal size."
      - "[And|Next,] how long is the side of an equal square? Use the square root of {what}, {digits} significant figures."
    reply: ["A square of that area has sides of {side} m.", "Each wall would be {side} m long."]

  diagonal:
    terse:
      - "Diagonal of the {space}? Sides squared, summed, square root to {digits} significant digits."
      - "Corner-to-corner length, for a cable. Square the sides on the calculator, root to {digits} significant figures."
      - "Need the {space} diagonal from its squared sides. Square root to {digits} significant digits."
    chatty:
      - "I want to string lights from corner to corner of the {space}. [Could|Can] you square both sides on the calculator and get the diagonal, with the root at {digits} significant digits?"
      - "{colleague} says we can check the walls are true by measuring the diagonal. What should it be? Square each side on the calculator and take the final root to {digits} significant figures."
      - "Time for some Pythagoras, which I've [mostly|entirely] forgotten: how far is it across the {space} diagonally? Calculate the squares too, and use {digits} significant digits for the root."
    formal:
      - "I need the diagonal of the {space}. [Please|Kindly] square its sides on the calculator and take the root to {digits} significant digits."
      - "A cable is to run between opposite corners. Square both sides by calculator and give its length, with the square root at {digits} significant figures."
      - "What is the diagonal of the {space} by Pythagoras? Each square should be calculated, and the root taken to {digits} significant digits."
    hurried:
      - "how long's the {space} corner to corner, square the sides on the calculator, root to {digits} significant digits."
      - "electrician needs the diagonal, square the sides on the calculator, square root at {digits} sig figs."
      - "pythagoras on the {space} pls, calculator for each square, {digits} significant figures on the root."
    reply: ["The diagonal is {across} m.", "From corner to corner it measures {across} m."]

  line_the_wall:
    terse:
      - "Convert the {wall} wall to {unit}. Divide by <width?{width} {unit} per {thing}|the {thing} width>; give the fraction too."
      - "{thing:cap}s<width?, {width} {unit} wide>. {wall:cap} wall converted to {unit}, and how many fit, decimals included?"
      - "{wall:cap} side in {unit}, via the converter. Then the exact number of <width?{width} {unit} >{thing}s along it, unrounded."
    chatty:
      - "I'd love a row of {thing}s along the {wall} wall<width?, and they're {width} {unit} wide>. Put that wall through the converter into {unit}, then tell me how many fit, fraction and all."
      - "The catalog lists {thing}s in {unit}<width?, {width} apiece>. Can you put our {wall} wall through the converter to match, and tell me how many would fit, with the decimals?"
      - "{colleague} found some secondhand {thing}s<width?, each {width} {unit} across>. [Could|Can] you convert the {wall} wall to {unit} on the calculator and divide to see how many go in? Keep the fractional part."
    formal:
      - "[Please|Kindly] convert the {wall} wall to {unit} with the converter, and divide it by the width of one {thing}<width?, {width} {unit}>. State both results, decimals included."
      - "We plan to install {thing}s<width? {width} {unit} in width>. Please convert the {wall} wall to {unit} on the calculator. How many does it hold, including any fraction?"
      - "Have the converter express the {wall} side in {unit}; then calculate, with decimals, how many {thing}s<width? of {width} {unit}> it accommodates."
    hurried:
      - "run the {wall} wall through the converter to {unit}, then how many <width?{width} {unit} >{thing}s fit, keep the decimals."
      - "{thing}s <width?are {width} {unit} wide|are on sale>, use the converter to get the {wall} wall in {unit} and divide, want both numbers with the fraction."
      - "need the {wall} side in {unit} off the converter and how many {thing}s that is<width? at {width} {unit} each>, decimals too."
    reply:
      - "The wall is {run:num} {unit}, enough for {fits:round} {thing}s, so {whole} will fit."
      - "At {run:num} {unit} it takes {fits:round} {thing}s, which means {whole} whole ones."
    gaps:
      width:
        names: [wid, size, dimension, measure, long, big]
        question: ["How wide is each {thing}?", "What is the width of one {thing}?"]
        answer: ["{width} {unit}.", "[Each one is|They're] {width} {unit} wide."]

  fixture_share:
    terse:
      - "New {fixture}, {length} m <depth?by {depth} m|long>. Footprint, and <as_share?its percentage of|what's left of> {what}?"
      - "Adding a {fixture}, {length} m long<depth?, {depth} m deep>. Its area, then <as_share?that as a percent of|subtract it from> {what}."
      - "Footprint of a {length} m <depth?by {depth} m|long> {fixture}? Also <as_share?percent of {what} used|how much of {what} remains>."
    chatty:
      - "We [really|badly] want a {fixture} in there, {length} m long<depth? and {depth} m deep>. What's its footprint, and <as_share?what percentage of {what} is that|how much of {what} stays free>?"
      - "{colleague} is set on a {fixture} that's {length} <depth?by {depth} meters|meters long>, and I worry it'll hog the room. Work out its area and <as_share?the percentage of {what} it takes|what remains of {what}>."
      - "We've been offered a {fixture} measuring {length} m <depth?by {depth} m|in length>. [Could|Can] you find the area it covers, then <as_share?put that as a percentage of|take that away from> {what}?"
    formal:
      - "A {fixture} of {length} m <depth?by {depth} m|in length> is to be installed. Calculate its footprint and <as_share?express that as a percentage of|deduct it from> {what}."
      - "What area does a {fixture} {length} m long<depth? and {depth} m deep> occupy, and <as_share?what percentage of {what} does that represent|how many square meters of {what} remain>?"
      - "[Please|Kindly] state the footprint of the proposed {fixture}, {length} m <depth?by {depth} m|long>, followed by <as_share?its percentage share|the unoccupied part> of {what}."
    hurried:
      - "{fixture} going in, {length} <depth?by {depth} m|m long>, footprint and <as_share?what percent of {what} is that|what's left of {what}>?"
      - "how much floor does a {length} m <depth?by {depth} m|long> {fixture} eat, in square meters and <as_share?as a percent of|then take it off> {what}."
      - "need the area of a {fixture}, {length} m long<depth? {depth} m deep>, plus <as_share?its percentage of {what}|{what} minus that>."
    reply:
      - "It covers {footprint} square meters, <as_share?which is {result:round}% of the floor|leaving {result:num}>."
      - "The {fixture} takes {footprint} square meters, so <as_share?it uses {result:round}% of the room|{result:num} stay free>."
    gaps:
      depth:
        names: [deep, depth, wid, other, dimension, side]
        question: ["How deep is the {fixture}?", "What is the {fixture}'s other dimension?"]
        answer: ["{depth} m.", "[It's|The listing says] {depth} m deep."]
