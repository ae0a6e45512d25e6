# "I" is whoever serves the card, and "you" whoever carries it out.
format: 1
cards:
  satan:
    name: Not Today Satan
    text: Nice try, you little rascal, or you big one. Stops any request that is not firm.
    picture: gifts/satan.svg
    counter: true
    copies: 2
  bigno:
    name: Big Fat No
    text: The biggest, roundest no in the house. Stops any request, even a firm one.
    picture: gifts/no.svg
    counter: true
    copies: 2
  c1:
    name: Floor Sighting
    text: Legend says that your bedroom has a floor. Find it, and call me in to see.
    picture: gifts/broom.svg
    holder: parent
  c2:
    name: Ten More Minutes
    text: Bedtime moves ten minutes later tonight, and you may not look at the clock and sigh.
    picture: gifts/moon.svg
    holder: child
  c3:
    name: Head Waiter
    text: Lay the table and show everyone to their seat. A towel over the arm is a nice touch.
    picture: gifts/meal.svg
    holder: parent
  c4:
    name: Fort Builder
    text: Help me build a blanket fort, then crawl in. Yes, you will fit. Mostly.
    picture: gifts/home.svg
    holder: child
  c5:
    name: Shoe Sprint
    text: Shoes on, coat on, standing at the door before I count to sixty. Go!
    picture: gifts/sun.svg
    holder: parent
  c6:
    name: Upside-Down Dinner
    text: Pudding comes first tonight. I promise to leave room for the green things.
    picture: gifts/meal.svg
    holder: child
  c7:
    name: Brave Bite
    text: Try one mouthful of something new and review it like a famous food critic.
    picture: gifts/meal.svg
    holder: parent
  c8:
    name: Monster Time
    text: You are the monster and I get a head start. Roaring is required; catching me is not.
    picture: gifts/dice.svg
    holder: child
  c9:
    name: Your Turn to Read
    text: I get the cushion and you tell the story. Pictures count if the words are tricky.
    picture: gifts/book.svg
    holder: parent
  c10:
    name: Car Captain
    text: I choose the music for the whole trip, even if it is the same song nine times.
    picture: gifts/music.svg
    holder: child
  c11:
    name: Statue Contest
    text: Be a silent statue for three minutes while I drink something that is still hot.
    picture: gifts/dice.svg
    holder: parent
  c12:
    name: Junior Stylist
    text: I pick your outfit for an afternoon at home. I hope you like stripes with spots.
    picture: gifts/pencil.svg
    holder: child
  c13:
    name: Toy Taxi
    text: Twenty toys are stranded far from home. Drive each one back, with engine noises.
    picture: gifts/broom.svg
    holder: parent
  c14:
    name: Pancake Faces
    text: Make me a breakfast that has eyes, a nose and a smile. I will eat the nose first.
    picture: gifts/meal.svg
    holder: child
  c15:
    name: Robot Helper
    text: For ten minutes you are my robot. Fetch, carry and say “beep” when each job is done.
    picture: gifts/wrench.svg
    holder: parent
  c16:
    name: Park Ranger
    text: Take me to the playground, and do not say “time to go” until I have tried everything.
    picture: gifts/ball.svg
    holder: child
  c17:
    name: Dragon Wanted
    text: Draw me a dragon doing something very ordinary, such as the shopping.
    picture: gifts/pencil.svg
    holder: parent
  c18:
    name: Starring Me
    text: Make up a tale in which I am the hero. It needs a talking animal and a volcano.
    picture: gifts/book.svg
    holder: child
  c19:
    name: Dazzling Teeth
    text: Brush for two full minutes without a reminder. I will fetch my sunglasses.
    picture: gifts/sun.svg
    holder: parent
  c20:
    name: Chore Holiday
    text: One of my jobs is your job today. I will watch and say “you missed a bit”.
    picture: gifts/trophy.svg
    holder: child
  c21:
    name: Three Real Things
    text: Tell me three things about your day. “Fine”, “stuff” and “nothing” do not count.
    picture: gifts/chat.svg
    holder: parent
  c22:
    name: Treasure Map
    text: Hide something small and draw me a map. X must really mark the spot.
    picture: gifts/trail.svg
    holder: child
  c23:
    name: Plant Doctor
    text: Visit every plant, give the thirsty ones a drink and tell them they are doing well.
    picture: gifts/home.svg
    holder: parent
  c24:
    name: Class Is Open
    text: I am the teacher for fifteen minutes. Sit nicely and put your hand up.
    picture: gifts/dice.svg
    holder: child
  c25:
    name: Living Room Live
    text: "Put on a two-minute show for me: a song, a dance or a trick. I have a front-row ticket."
    picture: gifts/music.svg
    holder: parent
  c26:
    name: Carpet Picnic
    text: Lunch is on a rug on the floor today, and my cuddly toys are invited.
    picture: gifts/meal.svg
    holder: child
  c27:
    name: Bag Boss
    text: Pack your own bag for tomorrow, and evict whatever is living at the bottom.
    picture: gifts/present.svg
    holder: parent
  c28:
    name: When You Were Small
    text: Show me a photo of you at my age, and tell me what you got in trouble for.
    picture: gifts/camera.svg
    holder: child
  c29:
    name: Royal Manners
    text: Until the meal is over, ask for everything as if we were dining at a palace.
    picture: gifts/chat.svg
    holder: parent
  c30:
    name: Flight School
    text: Fold three paper planes with me. We race them down the hall, and I name the winner.
    picture: gifts/ball.svg
    holder: child
  c31:
    name: Little Chef
    text: Wash your hands and report to the kitchen. You are in charge of stirring and tasting.
    picture: gifts/meal.svg
    holder: parent
  c32:
    name: Ready or Not
    text: Play three rounds of hide-and-seek, and look properly. Sitting down is not seeking.
    picture: gifts/dice.svg
    holder: child
  c33:
    name: Happy Post
    text: Make a card for somebody in the family who lives far away. I will find the stamp.
    picture: gifts/pencil.svg
    holder: parent
  c34:
    name: Bubble Mountain
    text: My next bath has so many bubbles that I can grow a beard.
    picture: gifts/home.svg
    holder: child
  c35:
    name: Pyjama Ninja
    text: Get ready for bed so quietly that I do not notice until you appear, all done.
    picture: gifts/moon.svg
    holder: parent
  c36:
    name: Puddle Permit
    text: Next time it rains, we put on boots and jump in every puddle. Both of us.
    picture: gifts/sun.svg
    holder: child
  c37:
    name: Nature Detective
    text: Bring me something smooth, something crunchy and something yellow from outside.
    picture: gifts/trail.svg
    holder: parent
  c38:
    name: Cardboard Rocket
    text: Save me a big cardboard box and help to turn it into a spaceship. You are co-pilot.
    picture: gifts/present.svg
    holder: child
  c39:
    name: Giggle Delivery
    text: I need cheering up. Bring me your three best knock-knock jokes at once.
    picture: gifts/chat.svg
    holder: parent
  c40:
    name: Why, Why, Why
    text: Answer five of my whys in a row. If you don't know, we find out together.
    picture: gifts/chat.svg
    holder: child
  c41:
    name: Peace Talks
    text: Next time we are cross, take three slow breaths with me and tell me what is wrong.
    picture: gifts/heart.svg
    holder: parent
    firm: true
  c42:
    name: Watch This!
    text: Half an hour of playing whatever I choose, with your eyes on me the entire time.
    picture: gifts/heart.svg
    holder: child
    firm: true
  c43:
    name: First Time of Asking
    text: For one morning, do each thing the first time I say it. I may faint with joy.
    picture: gifts/trophy.svg
    holder: parent
    firm: true
  c44:
    name: My Side of It
    text: Let me finish my whole explanation before you decide anything.
    picture: gifts/chat.svg
    holder: child
    firm: true
  c45:
    name: Secret Kindness
    text: Do something nice for someone in this house without telling. See if we can spot it.
    picture: gifts/present.svg
    holder: parent
    firm: true
  c46:
    name: Proud of Me
    text: Tell me one thing I did this week that made you proud, and exactly why.
    picture: gifts/trophy.svg
    holder: child
    firm: true
  c47:
    name: Tricky Bit First
    text: Pick the thing you find hardest to learn, and have a go for ten minutes. I will be beside you.
    picture: gifts/book.svg
    holder: parent
    firm: true
  c48:
    name: Stay a While
    text: After lights out, sit with me until the room feels cosy. Check for monsters as you leave.
    picture: gifts/moon.svg
    holder: child
    firm: true
