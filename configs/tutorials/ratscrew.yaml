format: 1
game: ratscrew
players: 2
position:
  zones:
    stack.0: [2C, 9D, QH, 4S, 8C, 5H]
    stack.1: [6D, 3C, 8H, 5S]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Win all the cards. You take turns to turn one over: click your stack.
    3: >-
      Two fives in a row are a pair. Anybody may slap a pair, and the first to do so wins the pile. Click it!
    4: >-
      The winner starts the next pile. Turn a card.
    6: >-
      Another pair! Slap it. Take care, though: a wrong slap costs you a card.
    7: >-
      Turn a card.
    9: >-
      Nothing to slap. Turn another.
    10: >-
      A queen gives your rival two chances to turn a court card or an ace. A jack gives one, a king three and an ace four.
    11: >-
      Your rival has run out of cards without answering, so the pile is yours. Click it.
  ending: >-
    You have every card. In a real game nobody waits for you. Look out for sandwiches too: two of a rank with one card between.
moves:
  - 0 flip
  - 1 flip
  - 0 slap
  - 0 flip
  - 1 flip
  - 0 slap
  - 0 flip
  - 1 flip
  - 0 flip
  - 1 flip
  - 0 take
