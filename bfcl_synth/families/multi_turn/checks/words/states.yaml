# Things that are one way or another. For each way, `shown` is a pattern over a call and its result, and `said` one over
# a clause of a reply, in lower case. `about` must be in that clause too. Of two ways, denying one asserts the other.
# Whatever a `shown` matches has a `sign` in it, which is far quicker to look for.
the sign-in:
  sign: [login, logout, authenticate]
  ways:
    signed in:
      shown: 'login_status\(\) \{"\w+": true|^(\w+_login|authenticate_\w+)\('
      said: '(sign|logg)ed (you )?(back )?(in|on)\b|\bauthenticated|session .{0,25}\b(active|open|live|valid)|active session'
    signed out:
      shown: 'login_status\(\) \{"\w+": false|^\w*logout\('
      said: '(sign|logg)ed (you )?(out|off)\b|session .{0,25}\b(expired|ended|inactive|lapsed|closed|timed out)'
the range:
  sign: [canDrive]
  ways:
    enough:
      shown: '"canDrive": true'
      said: '\b(enough|sufficient|plenty of) (\w+ )?(fuel|gas|range|in the tank)|(have|has|got) the range|(within|inside|in) (\w+(''s)? ){0,2}range|\b(make|makes) (it|the|that)\b|get (you |us )?(all the way )?there|\bfeasible|(can|can''t|cannot|will|won''t) (\w+ )?(cover|reach|drive|manage)\b'
    not enough:
      shown: '"canDrive": false'
      said: '(beyond|out of|outside|exceeds) (\w+(''s)? ){0,2}range|insufficient|\b(fall|falls|fell|come up|comes up|came up) short|run (out|dry)|too (far|little)'
the headlights:
  sign: [headlightStatus]
  about: 'lights?\b|lamps|beams'
  ways:
    'on': {shown: '"headlightStatus": "on"', said: '\b(are|were|re|now|switched|turned|lights|them|already|still|n''t|not) on\b(?! (the|your))|n''t on\b'}
    'off': {shown: '"headlightStatus": "off"', said: '\boff\b'}
the doors:
  sign: [locked]
  ways:
    locked: {shown: '"(lockStatus|driver|passenger|rear_\w+)": "locked"', said: '\blocked'}
    unlocked: {shown: '"(lockStatus|driver|passenger|rear_\w+)": "unlocked"', said: '\bunlocked'}
the engine:
  sign: [engineState]
  about: 'engine'
  ways:
    running: {shown: '"engineState": "running"', said: '\brunning|\bstarted|engine(''s| is)( now)? on\b'}
    stopped: {shown: '"engineState": "stopped"', said: '\bstopped|engine(''s| is)( now| still)? off\b|(turned|switched|shut) off the engine'}
the parking brake:
  sign: [parkingBrakeStatus]
  about: '(parking|hand) ?brake'
  ways:
    engaged: {shown: '"parkingBrakeStatus": "engaged"', said: '\b(engaged|set|applied)\b|brake(''s| is)?( now| still)? on\b'}
    released: {shown: '"parkingBrakeStatus": "released"', said: '\b(released|disengaged)|brake(''s| is)?( now)? off\b'}
cruise control:
  sign: [cruiseStatus]
  about: 'cruise'
  ways:
    'on': {shown: '"cruiseStatus": "active"', said: '\b(is|s|now|turned|switched|control) on\b|\b(active|activated|engaged)'}
    'off': {shown: '"cruiseStatus": "inactive"', said: '\b(off|inactive|deactivated|disengaged)\b'}
the climate mode:
  sign: [climateMode]
  ways:
    cool: {shown: '"climateMode": "cool"', said: '\b(on|to|in) cool\b(?! (you|it|the|things|down|off))|\bcool(ing)? (mode|at|to|is on)'}
    heat: {shown: '"climateMode": "heat"', said: '\b(on|to|in) heat\b(?! (you|it|the|things|up))|\bheat(ing)? (mode|at|to|is on)'}
    auto: {shown: '"climateMode": "auto"', said: '\bauto(matic)?\b'}
    defrost: {shown: '"climateMode": "defrost"', said: '\bdefrost'}
the order's side:
  sign: [order_type]
  ways:
    buy: {shown: '"order_type": "Buy"', said: '\b(buy|buying|bought|purchased?)\b'}
    sell: {shown: '"order_type": "Sell"', said: '\b(sell|selling|sold|sale)\b'}
the order's status:
  sign: [_order]
  ways:
    unfilled: {shown: '_order\w*\(.*"status": "(Open|Pending)"', said: '\b(pending|unfilled)\b|\b(is|s|was|still|status|remains)\W+open\b'}
    completed: {shown: '_order\w*\(.*"status": "Completed"', said: '\b(completed|filled|executed)\b'}
    canceled: {shown: '_order\w*\(.*"status": "Cancelled"', said: '\bcancell?ed\b'}
the ticket's status:
  sign: [ticket]
  ways:
    open: {shown: 'ticket.*status\W+Open', said: '\b(is|s|are|was|still|status|remains|now|to|as)\W+open\b|reopened'}
    in progress: {shown: 'ticket.*status\W+In Progress', said: 'in progress'}
    resolved: {shown: 'ticket.*status\W+Resolved|^resolve_ticket', said: '\bresolved\b'}
    closed: {shown: 'ticket.*status\W+Closed|^close_ticket', said: '\bclosed\b'}
the priority:
  sign: [priority]
  ways:
    '1': {shown: 'priority\W+1\b', said: 'priority (\w+ ){0,3}1\b|\bp1\b|(\bto|→|->) ?1\b'}
    '2': {shown: 'priority\W+2\b', said: 'priority (\w+ ){0,3}2\b|\bp2\b|(\bto|→|->) ?2\b'}
    '3': {shown: 'priority\W+3\b', said: 'priority (\w+ ){0,3}3\b|\bp3\b|(\bto|→|->) ?3\b'}
    '4': {shown: 'priority\W+4\b', said: 'priority (\w+ ){0,3}4\b|\bp4\b|(\bto|→|->) ?4\b'}
    '5': {shown: 'priority\W+5\b', said: 'priority (\w+ ){0,3}5\b|\bp5\b|(\bto|→|->) ?5\b|(top|highest) priority'}
the class:
  sign: [travel_class]
  ways:
    economy: {shown: 'travel_class\W+economy', said: '\beconomy\b'}
    business: {shown: 'travel_class\W+business', said: '\bbusiness\b(?! (trip|travel|card|equipment|expense|day|insurance|cover))'}
    first: {shown: 'travel_class\W+first', said: '\bfirst[ -]class'}
the comparison:
  sign: [diff_lines]
  about: '\b(files|they|two|both|versions|copies|drafts|contents?|differences?)\b|\.(txt|md|csv)'
  ways:
    the same: {shown: '"diff_lines": ""', said: '\bidentical|\bmatch(es|ed)?\b|(are|were|re) (exactly )?the same'}
    different: {shown: '"diff_lines": "[^"]', said: '\bdiffer'}
the verification:
  sign: [verification_status]
  ways:
    passed: {shown: '"verification_status": true', said: '\b(pass(ed|es)?|verified|verify|valid|successful)\b|checks? out'}
    failed: {shown: '"verification_status": false', said: '\b(fail(ed|s)?|rejected|invalid|unsuccessful)\b'}
the comments:
  sign: [get_tweet_comments]
  ways:
    some: {shown: '^get_tweet_comments\(.*\) \[\{', said: '\b(commented|replied|chimed in)\b|\b(has|have|are|got) (\w+ ){0,2}(comments?|repl(y|ies))'}
    none: {shown: '^get_tweet_comments\(.*\) \[\]', said: '\b(zero|0) (comments|replies)|\bempty'}
