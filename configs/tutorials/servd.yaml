format: 1
game: servd
players: 2
position:
  zones:
    hand.0: [c10, c21, c34, c46, bigno]
    hand.1: [c15, c30, c44, c22, satan]
tutorial:
  format: 1
  seats: [Learner, Partner]
  captions:
    1: >-
      This game is played in real life, over days. Each card is a favour that the other must do, and there are
      no turns. Fancy a bath? Drag Spa Attendant to what your partner owes.
    2: >-
      Your partner owes you a bath, and has a request for you too.
    3: >-
      A whole day of housework? You may refuse by spending a counter, but you have very few. Drag Big Fat No
      onto the request.
    4: >-
      Later, the bath is run and the towel is warm. Whoever served a request ticks it off: drag it to the story.
    5: >-
      Days later, another request arrives. This one sounds like fun, so you do it.
    6: >-
      Your partner ticks it off, and it counts for you.
  ending: >-
    Nobody loses: what you keep is the story. A real game begins with each of you removing any requests that do
    not suit you. It is saved after every move, so come back whenever you like.
moves:
  - 0 serve c21
  - 1 serve c44
  - 0 counter bigno c44
  - 0 done c21
  - 1 serve c30
  - 1 done c30
