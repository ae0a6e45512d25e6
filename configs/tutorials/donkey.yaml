format: 1
game: donkey
players: 3
position:
  zones:
    objects: [object1, object2]
    hand.0: [KS, KH, JD, QC]
    hand.1: [QS, QH, JH, JS]
    hand.2: [KC, KD, JC, QD]
tutorial:
  format: 1
  seats: [Learner, Rival 1, Rival 2]
  captions:
    1: >-
      Collect four of a kind. There are no turns: everybody passes cards on, as fast as they can. Here the
      others wait for you. You have two kings, so click the jack to pass it.
    2: >-
      A card from your other neighbour comes into your hand as soon as you have room.
    4: >-
      A third king! Pass the queen.
    5: >-
      One more would do it…
    6: >-
      Four kings! Say nothing, and click an object in the middle. Do not grab sooner than that, or you fumble.
    7: >-
      Once anybody has grabbed, everybody may, whatever they hold. There is one object too few.
  ending: >-
    Whoever got nothing takes a letter, and spelling the whole word loses. So keep one eye on your cards, and
    one on the middle!
moves:
  - 0 pass JD
  - 2 pass KC
  - 1 pass QS
  - 0 pass QC
  - 2 pass KD
  - 0 grab object1
  - 2 grab object2
