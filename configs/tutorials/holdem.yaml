format: 1
game: holdem
players: 3
options: {rounds: 1}
position:
  zones:
    hand.0: [AS, KS]
    hand.1: [8C, 3H]
    hand.2: [KD, QC]
    stock: [5C, 6C, 10H, JH, 4D, 2S, 9S, 3S, 2C, 7D, KH, 5S]
tutorial:
  format: 1
  seats: [Learner, Robin, Sam]
  captions:
    1: >-
      You and Robin have had to put in the blinds, 10 and 20. To stay in, everybody must match the highest bet.
    2: >-
      An ace and a king are a strong start. Raise to 40, and the others must pay that much or fold.
    5: >-
      These three cards belong to everybody. With yours they make a pair of kings. Bet 20.
    7: >-
      A fourth card. When there is nothing to call you may check, and stay in for free.
    9: >-
      Sam has bet. Your pair is the highest that the board can give, so call.
    10: >-
      The last card. Check, and if Sam checks too, the hands are shown.
  ending: >-
    You both had a pair of kings, so the next card decided: your ace beats the queen. Your best five of the seven always
    count. If all the others fold, you win without showing.
moves:
  - 2 call
  - 0 raise 40
  - 1 fold
  - 2 call
  - 0 bet 20
  - 2 call
  - 0 check
  - 2 bet 60
  - 0 call
  - 0 check
  - 2 check
