format: 1
game: freecell
players: 1
position:
  zones:
    column1: [KD, AS, 9H]
    column2: [QH, 10C]
    column3: [JD, 2S, KC]
    column4: [4H, JH]
    column5: [5D, QC]
    column6: [3C, 8D]
    column7: [6S, 4D]
    column8: [7H, 2H]
tutorial:
  format: 1
  seats: [Learner]
  captions:
    1: >-
      Every suit must go home, from its ace up. The ace of spades is buried. Columns go down in alternate colours, so
      drag the red 9 onto the black 10.
    2: The ace is free. Put it on a foundation.
    3: >-
      The 2 of spades lies under a king, which no card takes. Park the king in a free cell. A cell holds one card.
    4: Now the 2 can follow its ace.
    5: >-
      With cells to spare you can move a run in one go. Drag the 10, with the 9 on it, onto a red jack.
    6: The queen of hearts is uncovered. Park her too, and her column is empty. An empty column takes any card.
  ending: >-
    Keep cells free, since they set how long a run you can move. In a real game, safe cards go home by themselves.
moves:
  - 0 move 9H column2
  - 0 build AS home1
  - 0 park KC cell1
  - 0 build 2S home1
  - 0 move 10C column4
  - 0 park QH cell2
