format: 1
save:
  format: 1
  name: Servd
  began: '2030-01-01T17:00:00.000+00:00'
  calendar: true
  turn_seconds: 0
  seats:
  - {name: North 1}
  - {name: North 2}
game: servd
players: 2
options: {edition: couples, days: 30, own: cards/servd-own.yaml}
seed: 5
sources:
  servd.yaml: |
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
          - add: {other.done: 1}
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
      The game ends when the span is over, or when no request is left. Your score is the number that you carried out, but nobody loses: what you keep is the story.

    reference: |
      # At any time
      - Serve a request: the other now owes it
      - Tick off one of yours when it has been carried out
      - Counter one that you owe: both cards are spent

      # Counters
      - Big Fat No stops any request
      - Not Today Satan stops any that is not marked firm
  sets/servd-couples.yaml: |
    # "I" is whoever serves the card, and "you" whoever carries it out.
    format: 1
    cards:
      satan:
        name: Not Today Satan
        text: I adore you, and no. Stops any request that is not firm.
        picture: gifts/satan.svg
        counter: true
        copies: 2
      bigno:
        name: Big Fat No
        text: "With all my heart: absolutely not. Stops any request, even a firm one."
        picture: gifts/no.svg
        counter: true
        copies: 2
      c1:
        name: Room Service
        text: Breakfast comes to me, on a tray, while I am still horizontal. Crumbs are tomorrow's problem.
        picture: gifts/cup.svg
      c2:
        name: Kitchen Waltz
        text: Put down the spoon and slow-dance with me for one whole song. The pasta can wait.
        picture: gifts/music.svg
      c3:
        name: Sole Mate
        text: Ten minutes of foot rub, five a side. I will know if the left one is short-changed.
        picture: gifts/heart.svg
      c4:
        name: Remote Control
        text: Tonight I pick what we watch, and you do not once ask who that man is.
        picture: gifts/film.svg
      c5:
        name: Dish Fairy
        text: I am leaving the kitchen now. When I come back, I would like to believe in magic.
        picture: gifts/broom.svg
      c6:
        name: Bed Warmer
        text: Lie on my side until it is toasty, then roll over to your own cold half like a hero.
        picture: gifts/moon.svg
      c7:
        name: Pocket Post
        text: Hide a love note where I will find it by Friday. Not in anything bound for the wash.
        picture: gifts/pencil.svg
      c8:
        name: How We Met
        text: Tell me the story of our first meeting as a nature documentary. Whisper.
        picture: gifts/chat.svg
      c9:
        name: Snooze Button
        text: You get up first and deal with the morning. I will supervise with my eyes shut.
        picture: gifts/sun.svg
      c10:
        name: The Last Bite
        text: The best forkful on your plate, the one you were saving? Pass it over.
        picture: gifts/meal.svg
      c11:
        name: Left, Right, Left
        text: Walk with me for half an hour, tossing a coin at each corner. Hand-holding is included.
        picture: gifts/trail.svg
      c12:
        name: Hoodie Heist
        text: Your softest top is mine for the weekend. You may visit it.
        picture: gifts/present.svg
      c13:
        name: Fitted Sheet
        text: Put fresh linen on the bed, all four corners, and let me be the first one in.
        picture: gifts/home.svg
      c14:
        name: Pillow Narrator
        text: Read aloud from my book until I drift off, and mark the page where you lost me.
        picture: gifts/book.svg
      c15:
        name: You Were Right
        text: Choose one tiny old argument and concede it. Slowly, please, so I can enjoy it.
        picture: gifts/trophy.svg
      c16:
        name: Lock Screen
        text: Pose with me until we get one picture we both like. It lives on your phone for a week.
        picture: gifts/camera.svg
      c17:
        name: Airport Hello
        text: Greet me at the door as though I have been six months at sea. I went for milk.
        picture: gifts/heart.svg
      c18:
        name: You Decide Dinner
        text: Choose what we eat without saying “I don't mind, what do you fancy?”
        picture: gifts/meal.svg
      c19:
        name: That Squeak
        text: You know the one. We have both been pretending not to hear it. Today it ends.
        picture: gifts/wrench.svg
      c20:
        name: Star Witness
        text: Bring a blanket outside after dark and name a constellation after me. Any three stars will do.
        picture: gifts/moon.svg
      c21:
        name: Spa Attendant
        text: Run me a bath, warm the towel and guard the door against all comers.
        picture: gifts/home.svg
      c22:
        name: Strangers Again
        text: Sit down beside me, introduce yourself and try your best opening line. I may play hard to get.
        picture: gifts/dice.svg
      c23:
        name: Sock Reunion
        text: Find every lonely sock its partner. Everybody deserves what we have.
        picture: gifts/broom.svg
      c24:
        name: Liner Notes
        text: Pick five songs that remind you of us, and tell me why as each one plays.
        picture: gifts/music.svg
      c25:
        name: Little Spoon
        text: I am the little spoon tonight, until your arm falls asleep or I do.
        picture: gifts/heart.svg
      c26:
        name: Lunchbox Legend
        text: Pack my lunch for tomorrow, with one thing in it that makes me grin.
        picture: gifts/meal.svg
      c27:
        name: Weather Report
        text: Wake me with a forecast of how lovely I will be today. Expect scattered gorgeousness.
        picture: gifts/chat.svg
      c28:
        name: Single Stem
        text: Bring me one flower, or one really excellent leaf, for no reason whatever.
        picture: gifts/present.svg
      c29:
        name: Thermostat Treaty
        text: For one evening the room is the temperature that I like. Dress accordingly.
        picture: gifts/home.svg
      c30:
        name: Sit for Me
        text: Hold still for five minutes while I draw you. Then find it a place on the fridge.
        picture: gifts/pencil.svg
      c31:
        name: Bin Knight
        text: Carry out every bag of rubbish in the realm. I shall wave a tea towel from the window.
        picture: gifts/broom.svg
      c32:
        name: Bottomless Mug
        text: From now until noon my cup is never empty, and I never have to ask.
        picture: gifts/cup.svg
      c33:
        name: Hold Music
        text: Make that dull phone call we keep putting off. I will bring moral support.
        picture: gifts/chat.svg
      c34:
        name: Golden Hour
        text: Look up when the sun sets, and get us both to a good view ten minutes before.
        picture: gifts/sun.svg
      c35:
        name: Quiz Me, Darling
        text: "Answer ten questions on your specialist subject: me. Each miss costs a kiss."
        picture: gifts/dice.svg
      c36:
        name: Candles on a Tuesday
        text: Whatever we were going to eat, serve it by candlelight with the good plates.
        picture: gifts/meal.svg
      c37:
        name: Head Office
        text: Play with my hair, or polish where it was, for the length of one episode.
        picture: gifts/heart.svg
      c38:
        name: Plus One
        text: Come along on my most boring errand and treat it as a mini-break.
        picture: gifts/trail.svg
      c39:
        name: Roses Are Red
        text: Write me four lines of verse. At least one must rhyme with my name, however badly.
        picture: gifts/pencil.svg
      c40:
        name: Fully Charged
        text: Plug in everything I own before bed. I want to wake up at one hundred per cent.
        picture: gifts/wrench.svg
      c41:
        name: Just Us
        text: One whole evening with both phones in a drawer. I miss your face without the glow.
        picture: gifts/heart.svg
        firm: true
      c42:
        name: Ears Only
        text: Let me talk something through for twenty minutes. No fixing; just be on my side.
        picture: gifts/chat.svg
        firm: true
      c43:
        name: Leave It to Me
        text: Plan a date from start to finish. All I need to be told is which shoes.
        picture: gifts/present.svg
        firm: true
      c44:
        name: Off Duty
        text: Take over my share of the house for a day, including the remembering.
        picture: gifts/home.svg
        firm: true
      c45:
        name: Still You
        text: Write down why you would choose me again. Real paper; I am going to keep it.
        picture: gifts/pencil.svg
        firm: true
      c46:
        name: The Long Hug
        text: Hold on until I let go first. It may take a while, and that is the point.
        picture: gifts/heart.svg
        firm: true
      c47:
        name: Five Years On
        text: Sit down and daydream our future with me, then put one small step on the calendar.
        picture: gifts/trail.svg
        firm: true
      c48:
        name: Fresh Start
        text: We got off on the wrong foot today. Go out, come back in, and let us begin again.
        picture: gifts/sun.svg
        firm: true
  cards/servd-own.yaml: |
    format: 1
    cards:
      own1: {name: Thé au lit, text: Bring tea.}
moves:
  - 1 ready @500
  - 0 ready @1000
  - 1 serve c9 @1500
  - 0 serve c30 @2000
  - 1 done c9 @2500
  - 0 done c30 @3000
  # seat 1 has seen 6
