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
