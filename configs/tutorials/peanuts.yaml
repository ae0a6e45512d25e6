format: 1
game: peanuts
players: 2
options: {rounds: 1}
position:
  zones:
    peanuts.0: [5C, 9H, AS]
    build1.0: [10C]
    build2.0: [3S]
    build3.0: [QD]
    build4.0: [7D]
    stock.0: [KH, JH, 8C, 6D, 4D, 2D, 4S, 8H, JC]
    peanuts.1: [KD, 4H, 9C, JS, 6C, 8D, 2S]
    build1.1: [5H]
    build2.1: [QS]
    build3.1: [9D]
    build4.1: [7C]
    stock.1: [KC, JD, 10H, 6H, 3D, 3C]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Everybody plays at once, racing to empty their peanuts pile. Here your rival waits for you. An ace starts
      a foundation: drag yours to the middle.
    2: >-
      Foundations go up in suit, and they belong to everybody. Your rival pounces with the 2.
    3: >-
      Each card of yours on a foundation scores 1. Follow with the 3 of spades from your building pile.
    4: >-
      Your four building piles go down in alternate colours. The red 9 fits on the black 10, and that is one
      peanut fewer.
    5: >-
      An empty building pile takes any card from your peanuts pile. That is your last one!
    6: >-
      You may play on for more points. Click your stock to flip three cards.
    7: >-
      The top card of your waste can be played too. In a real race a click sends a card to its place, which is
      quicker than a drag.
    8: >-
      Each card left in a peanuts pile costs 2, and your rival still has six. Press Peanuts! to end the round.
  ending: >-
    You score 3, and your rival loses 11. Next time nobody will wait for you! If nothing moves, keep flipping,
    or press I'm stuck.
moves:
  - 0 move AS found1
  - 1 move 2S found1
  - 0 move 3S found1
  - 0 move 9H build1
  - 0 move 5C build2
  - 0 flip
  - 0 move 4S found1
  - 0 call
