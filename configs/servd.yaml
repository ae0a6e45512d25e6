name: Servd
about: Favours and dares for two, played out over real days.
players: 2
minutes: 43200
calendar: true
cover: [c1, bigno, c41]

options:
  edition:
    about: In Parents vs Kids the first seat is the parent.
    choices: {couples: His & Hers, family: Parents vs Kids, friends: BFFs, bros: Bros}
    default: couples
  days:
    label: Span
    about: How many days, of 24 hours each, the game lasts.
    range: 1-366
    suggest: {1: An evening, 7: A week, 30: A month, 91: Three months, 365: A year}
    default: 30
  own:
    label: Cards of your own
    about: Requests that you write yourselves, which are dealt out with the others.
    file: true
    default: ""

presets:
  quick: {label: An evening, minutes: 1440, options: {days: 1}}
  week: {label: A week, minutes: 10080, options: {days: 7}}
  month: {label: A month, minutes: 43200}
  season: {label: Three months, minutes: 131040, options: {days: 91}}
  year: {label: A year, minutes: 525600, options: {days: 365}}

cards:
  files: ["sets/servd-{edition}.yaml", "{own}"]
  fields:
    firm: truth
    counter: truth
    holder: {choices: [parent, child]}
  face:
    kind: "{'Counter' if card.counter else 'Firm request' if card.firm else 'Request'}"
    picture: gifts/present.svg
    colour: >-
      {'#2f2a3d' if card.counter else '#c2335f' if edition == couples else '#0f857c' if edition == family
      else '#8248b8' if edition == friends else '#23629e'}
    stats:
      - {icon: gifts/lock.svg, text: "", label: Only a Big Fat No stops it, if: card.firm}
      - {icon: gifts/stop.svg, text: "", label: Stops a request that you owe, if: card.counter}

table:
  marked: [owed]

zones:
  stock: {seen_by: nobody, look: none}
  story:
    about: What was carried out or countered, in order.
  removed:
    seen_by: nobody
    about: The requests that were taken out before the span began.
  owed:
    per: seat
    look: fan
    about: What this player has been served, and has yet to carry out.
  hand: {per: seat, seen_by: owner, line: 2}

counters:
  done: {per: seat}
  ready: {per: seat, start: false}

define:
  other: me + 1
  requests: where(hand, not it.counter)

deal:
  - each_player:
      - move: {card: "find(stock, it == 'satan')", to: hand}
      - move: {card: "find(stock, it == 'bigno')", to: hand}
      - move: {cards: "where(stock, it.holder == (parent if me == 0 else child))", to: hand}
  - shuffle: stock
  - deal: {from: stock, to: hand}
  - ask:
      for: [remove, ready]
      who: where(everybody, not it.ready)
      until: false
      prompt: Remove any requests that do not suit the two of you, then say that you are ready
  - each_player:
      - while: hand.size > other.hand.size and requests
        do:
          - move: {card: random(requests), to: removed}

play:
  - start_timer: {name: span, seconds: days * 86400}
  - ask:
      for: [serve, done, counter]
      who: everybody
      until: not any(everybody, it.requests or it.owed)
      prompt: Serve a request, counter one, or tick one off
  - end_game

whenever:
  - timer: span
    do:
      - end_game

actions:
  remove:
    takes:
      card: &held {one_of: hand, else: You do not hold that card.}
    to: removed
    needs:
      - that: not card.counter
        else: Only requests can be removed.
    log: "{me} removes a request"
  ready:
    about: The span begins when both of you are ready.
    log: "{me} is ready"
    do:
      - set: {ready: true}
  serve:
    takes: {card: *held}
    to: other.owed
    needs:
      - that: not card.counter
        else: A counter cannot be served. Drop it on a request that you owe.
    log: "{me} serves “{card}”"
  done:
    label: Tick off
    takes:
      card: {one_of: other.owed, else: "Only the one who served a request ticks it off, while it is owed."}
    to: story
    log: "{other} carried out “{card}”"
    do:
      - as: other
        do:
          - score: {points: 1, to: done, for: "{card}", cards: card}
  counter:
    takes:
      card: *held
      request: {one_of: owed, else: You can counter only a request that you owe.}
    needs:
      - that: card.counter
        else: One request never cancels another.
      - that: card == 'bigno' or not request.firm
        else: That request is firm. Only a Big Fat No stops it.
    log: "{me} answers “{request}” with “{card}”"
    do:
      - move: {card: request, to: story}
      - move: {card: card, to: story}

scoring:
  label: Carried out
  score: done
  winners: true
  verdict:
    - Nobody loses. Between you, you carried out {plural(sum(everybody.done), 'request')}.

bots:
  hints:
    remove: -1
    ready: 1
    serve: -1 if other.owed else 1
    done: 2
    counter: 3 if request.firm else -1

rules: |
  A game for two that is played in real life. Each card is a favour or a dare that the other must carry out.

  # Before you begin
  Choose an edition and a span. Each of you gets 24 requests and two counters. Remove any requests that do not suit the two of you, and say that you are ready. The larger hand is then cut down to the smaller, and the span begins.

  # Serving
  There are no turns. At any time, serve a request: the other now owes it. Several can be owed at once, and one never cancels another. When it has been carried out, the server ticks it off.

  # Countering
  Instead of carrying a request out you may counter it, which spends both cards. "Big Fat No" stops any request. "Not Today Satan" stops any that is not marked firm.

  # The end
  The game ends after {plural(days, 'day')}, or when no request is left. Your score is the number that you carried out, but nobody loses: what you keep is the story.

reference: |
  # At any time
  - Serve a request: the other now owes it
  - Tick off one of yours when it has been carried out
  - Counter one that you owe: both cards are spent

  # Counters
  - Big Fat No stops any request
  - Not Today Satan stops any that is not marked firm
