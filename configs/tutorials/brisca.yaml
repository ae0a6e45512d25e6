format: 1
game: brisca
players: 4
position:
  zones:
    hand.0: [AH, 7S, 4D]
    hand.1: [2H, 5C, 6D]
    hand.2: [KH, 3S, 3D]
    hand.3: [5H, AC, 2C]
    trump: [AS]
    stock: [2D, 4H, 6H, 7H, JH, JC, QC, 7C, 6C, 7D, 5D, 4C]
  counters: {trumps: S}
tutorial:
  format: 1
  seats: [Learner, Rival 1, Partner, Rival 2]
  captions:
    1: >-
      Everybody plays one card, any card. The strongest trump takes the trick, or else the strongest of the suit
      led. The ace is strongest, and worth 11: drag it to the middle.
    2: >-
      Your partner sits opposite, and your points count together. Watch them add a king, worth 4, to your trick.
    5: >-
      The turned-up card makes swords trumps. Now that you have won a trick, your 7 of trumps may be swapped for
      it. Drag the 7 onto that ace!
    6: >-
      Partners never see each other's cards, but they may make faces. A wink means: I hold the 3 of trumps, the
      second strongest card.
    7: >-
      Your partner winked, so they can win this trick. Save your ace of trumps, and lead the worthless 4 of
      coins.
    8: >-
      The 3 of trumps is worth 10, and nobody but you could beat it.
  ending: >-
    Both tricks to your side. Of 120 points, 61 win. The speech button sends signals of your own, but a rival
    may catch them!
moves:
  - 0 play AH
  - 1 play 2H
  - 2 play KH
  - 3 play 5H
  - 0 swap
  - 2 signal three
  - 0 play 4D
  - 1 play 6D
  - 2 play 3S
  - 3 play 2C
