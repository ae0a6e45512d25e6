format: 1
game: golf
players: 2
position:
  zones:
    six1.0: [QS]
    six2.0: [7H]
    six3.0: [4D]
    six4.0: [9C]
    six5.0: [JD]
    six6.0: [3S]
    six1.1: [5C]
    six2.1: [7C]
    six3.1: [8D]
    six4.1: [6H]
    six5.1: [10S]
    six6.1: [AD]
    discard: [10H]
    stock: [4C, 6S, 8H, 2D, 9S, 3C, AH, KD]
  face_up: [5C, 7C]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      The lowest six cards win, and you may not look at yours. Click two of them to turn them up: first this one.
    2: >-
      A queen counts 10. Turn up another.
    3: >-
      On your turn, draw from the stock or the discards. That 10 is no use, so click the stock.
    4: >-
      A king counts 0. Drag it onto your queen, which is discarded.
    5: >-
      Your rival draws an ace, which counts 1, and swaps it for a 7.
    7: >-
      Two of a rank in one column count nothing, and you have a 7 too. Take the discard.
    8: >-
      Drag it onto the face-down card under your 7.
  ending: >-
    A card from the stock may be thrown away instead. When somebody's six are all face up, the others have one last turn,
    and everybody counts.
moves:
  - 0 flip six1
  - 0 flip six2
  - 0 draw stock
  - 0 swap six1
  - 1 draw stock
  - 1 swap six2
  - 0 draw discard
  - 0 swap six5
