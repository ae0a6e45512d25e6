format: 1
game: the-game
players: 2
position:
  zones:
    hand.0: [4, 15, 25, 48, 61, 83, 97]
    hand.1: [6, 8, 39, 52, 66, 74, 94]
    stock: [11, 19, 28, 31, 35, 42, 45, 55, 58, 63, 69, 72, 77, 80, 86, 90]
tutorial:
  format: 1
  seats: [Learner, Partner]
  captions:
    1: >-
      You all win together, by playing every card. Two rows climb from 1, and two fall from 100. Small steps
      leave room for more: drag the 4 to a climbing row.
    2: >-
      You must play at least two cards in a turn. The 97 is a small step on a falling row.
    3: >-
      You may play more if you like. The 25 looks like a wasteful jump, but you have a plan.
    4: >-
      The backwards trick: a card may go exactly 10 the wrong way, which wins room back. Put the 15 on the 25.
    5: >-
      That will do. Press End turn, and your hand is refilled.
    6: >-
      Now your partner plays two cards.
    8: >-
      Nobody may say a number, but anybody may mark a row. Your partner has a good card for this one, and asks
      you to keep off.
  ending: >-
    Click any row to mark it yourself. If somebody owes a card and none fits, the game ends. Ten or fewer cards
    left is a good result.
moves:
  - 0 play 4 up1
  - 0 play 97 down1
  - 0 play 25 up1
  - 0 play 15 up1
  - 0 end
  - 1 play 6 up2
  - 1 play 8 up2
  - 1 mark down1 keep
  - 1 end
