# "I" is whoever serves the card, and "you" whoever carries it out.
format: 1
cards:
  satan:
    name: Not Today Satan
    text: The referee has reviewed it, and play goes on. Stops any request that is not firm.
    picture: gifts/satan.svg
    counter: true
    copies: 2
  bigno:
    name: Big Fat No
    text: Denied, blocked and sent into the stands. Stops any request, even a firm one.
    picture: gifts/no.svg
    counter: true
    copies: 2
  c1:
    name: Shotgun!
    text: The front seat is mine on the next three rides. No need to race me to the car.
    picture: gifts/trail.svg
  c2:
    name: Player One
    text: I get the good controller tonight. You get the one that drifts left.
    picture: gifts/dice.svg
  c3:
    name: Tong Master
    text: You work the grill while I stand nearby and say “those look about done”.
    picture: gifts/meal.svg
  c4:
    name: Ring Announcer
    text: Next time I enter a room, give my name, my home town and my fighting nickname.
    picture: gifts/trophy.svg
  c5:
    name: Flat-Pack Backup
    text: Help me build this shelf. You read the instructions, so that I never have to.
    picture: gifts/wrench.svg
  c6:
    name: In Goal
    text: Stand between two jumpers while I take ten penalties. Admire the ones that go in.
    picture: gifts/ball.svg
  c7:
    name: Sandwich Architect
    text: Construct me a sandwich of at least five storeys, and talk me through the engineering.
    picture: gifts/meal.svg
  c8:
    name: Rematch
    text: That last result was a clerical error. Same game, same place, right now.
    picture: gifts/dice.svg
  c9:
    name: Honorary Fan
    text: Support my team for one full match. Learn three names and say “we”.
    picture: gifts/ball.svg
  c10:
    name: Live Commentary
    text: Call the action while I do something ordinary, like parking. Include a slow-motion replay.
    picture: gifts/chat.svg
  c11:
    name: Suds and Glory
    text: Help wash my ride, whether it has four wheels or two. You are on hubcaps and spokes.
    picture: gifts/wrench.svg
  c12:
    name: Secret Handshake
    text: Design us one with at least six moves. We drill it until it looks casual.
    picture: gifts/trophy.svg
  c13:
    name: Fridge Run
    text: You are closer to the kitchen. Even if you are not, you are now. Something cold, please.
    picture: gifts/cup.svg
  c14:
    name: Pace Car
    text: Come jogging at my speed, and pretend that it is yours too.
    picture: gifts/ball.svg
  c15:
    name: Sequel Duty
    text: Sit through the worst film of my favourite series and find two things to praise.
    picture: gifts/film.svg
  c16:
    name: Return to Sender
    text: Bring back that thing you borrowed. No questions, no interest, full amnesty.
    picture: gifts/home.svg
  c17:
    name: Air Band
    text: When the solo starts, you are on drums. Commit to the fills.
    picture: gifts/music.svg
  c18:
    name: Crisp Tribunal
    text: Set up a blind tasting of three flavours. There will be a bracket and a champion.
    picture: gifts/meal.svg
  c19:
    name: Skipping Stones
    text: Find us some water and some flat rocks. We leave when somebody gets a five.
    picture: gifts/trail.svg
  c20:
    name: Yes, Captain
    text: I hold the rank of captain until sundown. A small salute will be sufficient.
    picture: gifts/chat.svg
  c21:
    name: Cable Amnesty
    text: Untangle my box of mystery wires and identify each one. We keep them all regardless.
    picture: gifts/wrench.svg
  c22:
    name: Pub Quiz Partner
    text: Join my trivia team and revise one topic beforehand. You have rivers.
    picture: gifts/dice.svg
  c23:
    name: Coat of Arms
    text: Design my family crest, with a noble beast, a snack and a motto in fake Latin.
    picture: gifts/pencil.svg
  c24:
    name: Trick Shot
    text: Fetch the ball and keep filming until I land it. We tell everyone it was the first take.
    picture: gifts/ball.svg
  c25:
    name: Dawn Patrol
    text: Meet me early for eggs. Conversation is optional until the second coffee.
    picture: gifts/sun.svg
  c26:
    name: Legend Maintenance
    text: Retell my finest moment in company, and make the fish a little bigger.
    picture: gifts/trophy.svg
  c27:
    name: Slice Rights
    text: I choose the toppings on the next pizza. There will be no debate about pineapple.
    picture: gifts/meal.svg
  c28:
    name: Carry Me
    text: Get me past the level I have been stuck on since spring, and never speak of it.
    picture: gifts/dice.svg
  c29:
    name: Bear or Gorilla
    text: Argue the other side of my ridiculous hypothetical for ten minutes, using evidence.
    picture: gifts/chat.svg
  c30:
    name: Shed Expedition
    text: Help me reach the back wall of my storage. We may find the other tent pole.
    picture: gifts/broom.svg
  c31:
    name: Loud Shirt Friday
    text: Wear your brightest shirt when we next go out. I will be wearing mine.
    picture: gifts/present.svg
  c32:
    name: Summit Bid
    text: Pick the highest hill within easy reach and lead our assault on it. Pack biscuits.
    picture: gifts/trail.svg
  c33:
    name: Show Me How
    text: Teach me one practical thing that you are good at, without taking it out of my hands.
    picture: gifts/wrench.svg
  c34:
    name: Power Rankings
    text: Draw up a top ten of our worst ideas, with a short tribute to each.
    picture: gifts/pencil.svg
  c35:
    name: Just Catch
    text: Throw something back and forth with me for twenty minutes. That is the whole plan.
    picture: gifts/ball.svg
  c36:
    name: Full Album
    text: Listen to my favourite record from first track to last. No skipping, some nodding.
    picture: gifts/music.svg
  c37:
    name: Album Cover
    text: Find a brick wall and stare moodily past the camera with me. You name the band.
    picture: gifts/camera.svg
  c38:
    name: One Pot Wonder
    text: Cook a vat of your famous chilli and send me home with a tub. You may get the tub back.
    picture: gifts/meal.svg
  c39:
    name: Best Seat
    text: The armchair is mine for the evening, even if I get up. This overrides all known law.
    picture: gifts/home.svg
  c40:
    name: Campfire Voice
    text: "Lights off, torch under chin: tell me a ghost story set in a hardware shop."
    picture: gifts/moon.svg
  c41:
    name: No, Really
    text: Ask me how I am. When I say “yeah, good”, ask again.
    picture: gifts/chat.svg
    firm: true
  c42:
    name: Moving Day
    text: When I have boxes to shift, you are there, on time, holding the other end.
    picture: gifts/wrench.svg
    firm: true
  c43:
    name: Home Safe
    text: Make sure that we both get back all right tonight. Nobody is left behind.
    picture: gifts/home.svg
    firm: true
  c44:
    name: Call Your People
    text: Ring a relative who would love to hear from you. I will ring one of mine.
    picture: gifts/heart.svg
    firm: true
  c45:
    name: Hold Me to It
    text: I am telling you my goal. Check on it every week and accept no excuses.
    picture: gifts/trophy.svg
    firm: true
  c46:
    name: Mock Interview
    text: Grill me before my big meeting, so that the real thing feels like a day off.
    picture: gifts/book.svg
    firm: true
  c47:
    name: Old Crew
    text: Get the whole gang into one room again. You run the group chat until it happens.
    picture: gifts/dice.svg
    firm: true
  c48:
    name: Say It, Man
    text: Tell me that you are glad we are mates. Then we can both look at the horizon.
    picture: gifts/heart.svg
    firm: true
