format: 1
save:
  format: 1
  name: Servd
  began: '2030-01-01T12:00:00.000+00:00'
  calendar: true
  turn_seconds: 0
  seats:
  - {name: Zoë 0}
  - {name: Zoë 1}
game: servd
players: 2
options: {edition: friends, days: 7, own: ''}
seed: 3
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
  sets/servd-friends.yaml: |
    # "I" is whoever serves the card, and "you" whoever carries it out.
    format: 1
    cards:
      satan:
        name: Not Today Satan
        text: Love that for you, but I am busy being fabulous. Stops any request that is not firm.
        picture: gifts/satan.svg
        counter: true
        copies: 2
      bigno:
        name: Big Fat No
        text: "Best friends can say anything, so here goes: no. Stops any request, even a firm one."
        picture: gifts/no.svg
        counter: true
        copies: 2
      c1:
        name: Hype Line
        text: Send me a voice note so encouraging that I could walk into any room like I own it.
        picture: gifts/chat.svg
      c2:
        name: Personal Paparazzi
        text: Take twenty photos of me looking candid. Crouch if the light demands it.
        picture: gifts/camera.svg
      c3:
        name: Wardrobe Jury
        text: "Sit through my maybe pile and give each garment a verdict: keep, mend or set free."
        picture: gifts/present.svg
      c4:
        name: The Usual
        text: Turn up with my drink, exactly how I take it. Asking is cheating.
        picture: gifts/cup.svg
      c5:
        name: Duet Duty
        text: Sing the other half of my favourite duet. You get the part with the high note.
        picture: gifts/music.svg
      c6:
        name: Ghostwriter
        text: I have been staring at this message for an hour. Draft a reply that sounds like a calm person.
        picture: gifts/pencil.svg
      c7:
        name: Club of Two
        text: Read the first three chapters of the book I keep going on about, then report your feelings.
        picture: gifts/book.svg
      c8:
        name: Sleepover Rules
        text: Bring a pillow. We are twelve again, and nobody sleeps until the snacks are gone.
        picture: gifts/moon.svg
      c9:
        name: Knotted for Life
        text: Make me a friendship bracelet. Wonky is fine; I will wear it until it falls off.
        picture: gifts/present.svg
      c10:
        name: Then and Now
        text: Dig up our oldest photo and restage it with me, down to the expressions.
        picture: gifts/camera.svg
      c11:
        name: Exit Strategy
        text: At the next party, when I tug my ear, you suddenly need me in the kitchen.
        picture: gifts/chat.svg
      c12:
        name: Cake Emergency
        text: Nothing is wrong. I simply think that we should bake something, and you have the bowl.
        picture: gifts/meal.svg
      c13:
        name: Meme Prescription
        text: I will describe my symptoms. You will send three animal videos, to be taken with water.
        picture: gifts/film.svg
      c14:
        name: Tourist Trap
        text: Show me round our own town like a guide. Invent any history that you do not know.
        picture: gifts/trail.svg
      c15:
        name: Fortune Teller
        text: Read my future in the bottom of a mug. Only good news is covered by the warranty.
        picture: gifts/dice.svg
      c16:
        name: Ten Tiny Canvases
        text: Paint my nails, including the hand I can never do. Artistic licence is granted.
        picture: gifts/pencil.svg
      c17:
        name: Inbox Chaperone
        text: Sit next to me while I clear my inbox, and cough whenever I wander off.
        picture: gifts/sun.svg
      c18:
        name: Five-Star Review
        text: Write me up as if I were a hotel. Mention the atmosphere and the late opening hours.
        picture: gifts/trophy.svg
      c19:
        name: Thrift Oracle
        text: Browse a second-hand shop with me and point out the object that is most like my soul.
        picture: gifts/present.svg
      c20:
        name: Eight Counts
        text: Learn one short dance routine with me. We perform it for nobody, flawlessly.
        picture: gifts/music.svg
      c21:
        name: Previously On
        text: Catch me up on your life like the recap of a drama, with a cliffhanger.
        picture: gifts/chat.svg
      c22:
        name: Feng Shui Crew
        text: Help me shuffle my room around, and stay cheerful when I put it all back.
        picture: gifts/home.svg
      c23:
        name: Snack Swap
        text: Bring the treat you loved most at eight years old. We will judge how it has aged.
        picture: gifts/meal.svg
      c24:
        name: Wish You Were Here
        text: Send me a real postcard from somewhere very unexciting, such as your sofa.
        picture: gifts/pencil.svg
      c25:
        name: Cloud Committee
        text: Lie on the grass with me and settle, officially, what each cloud looks like.
        picture: gifts/sun.svg
      c26:
        name: Corner Pieces
        text: Come and do a jigsaw. You are on sky, because I believe in you.
        picture: gifts/dice.svg
      c27:
        name: Dream Cast
        text: Decide who plays everybody in the film of my life, and pitch me the trailer.
        picture: gifts/film.svg
      c28:
        name: Cucumber Hour
        text: Face masks, dressing gowns and no moving our mouths. First to laugh makes the tea.
        picture: gifts/cup.svg
      c29:
        name: Our Word
        text: Invent a word for that thing only we understand, and use it until it sticks.
        picture: gifts/chat.svg
      c30:
        name: Gallery Clear-Out
        text: Help me delete a hundred screenshots. Be strong when I say I might need that one.
        picture: gifts/camera.svg
      c31:
        name: Green Godparent
        text: Grow me a cutting or a pot of cress, and hand it over with a name and a backstory.
        picture: gifts/present.svg
      c32:
        name: Dog Census
        text: Stroll round the park with me and rate every dog. No score may be below ten.
        picture: gifts/trail.svg
      c33:
        name: Time Capsule
        text: Write five predictions about us and seal them up. We open them in a year.
        picture: gifts/pencil.svg
      c34:
        name: Twin Day
        text: Next time we meet, we dress to match and act astonished about it.
        picture: gifts/home.svg
      c35:
        name: Tiny Lecture
        text: Give me five minutes, with slides, on whatever you are obsessed with this month.
        picture: gifts/book.svg
      c36:
        name: Half Birthday
        text: Work out when mine is and mark it with half a card and half a song.
        picture: gifts/trophy.svg
      c37:
        name: Beginners Together
        text: Try a craft that neither of us can do. We swap the results and display them proudly.
        picture: gifts/dice.svg
      c38:
        name: Fridge Roulette
        text: Come round and make a meal from my last five ingredients. One of them is mustard.
        picture: gifts/meal.svg
      c39:
        name: Good Gossip
        text: Tell me something nice that somebody said about me behind my back.
        picture: gifts/chat.svg
      c40:
        name: Rise and Ring
        text: Be my alarm clock on the big day. Stay on the line until you hear the kettle.
        picture: gifts/sun.svg
      c41:
        name: Come Over
        text: No reason, no tidying, no need to be fun. I would just like you to be here.
        picture: gifts/heart.svg
        firm: true
      c42:
        name: Honest Mirror
        text: Tell me what you really think about my plan. Gently, but all of it.
        picture: gifts/chat.svg
        firm: true
      c43:
        name: Waiting Room
        text: Come with me to the appointment I am nervous about. Bring mints and small talk.
        picture: gifts/trail.svg
        firm: true
      c44:
        name: In Ink
        text: No more “we must catch up”. Name a day, write it down and defend it with your life.
        picture: gifts/pencil.svg
        firm: true
      c45:
        name: Loudest Clap
        text: Show up for the thing I have been working on, and stand where I can see you.
        picture: gifts/trophy.svg
        firm: true
      c46:
        name: Spare Memory
        text: I have forgotten that I can do hard things. Remind me of three that I already did.
        picture: gifts/heart.svg
        firm: true
      c47:
        name: Soup Signal
        text: Next time I am under the weather, leave something warm on my doorstep.
        picture: gifts/home.svg
        firm: true
      c48:
        name: Let Me Help
        text: You always look after everyone. Name one thing I can take off your plate, and let go of it.
        picture: gifts/present.svg
        firm: true
moves:
  - 0 ready @0
  - 1 ready @0
  - 0 serve c8 @3600000
  # seat 1 has seen 3
  - 0 serve c37 @3600000
  - undo 1
  - 0 done c8 @90000000
