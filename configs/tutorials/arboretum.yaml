format: 1
game: arboretum
players: 2
position:
  zones:
    hand.0: [oak2, oak4, oak5, oak7, maple3, willow2, cherry4]
    hand.1: [maple1, maple5, willow4, willow6, cherry2, cherry6, oak8]
    garden.0: {"0,0": oak1}
    garden.1: {"0,0": willow1}
    discard.1: [oak6]
    stock: [maple7, maple8, willow7, willow8, cherry7, cherry8, cherry1, maple2, willow3, cherry3, maple6, cherry5]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      You plant paths of trees whose numbers rise. Each turn begins with two draws, from the stock or any
      discard pile. You have begun with an oak, so click the oak that your rival threw away.
    2: >-
      Take your second card from the stock.
    3: >-
      Now plant one card beside another. Only the two ends of a path must be of one species, so the maple 3 may
      follow your oak 1. Drag it there.
    4: >-
      End your turn by discarding. Anybody may draw this card, so give away nothing that you need.
    5: >-
      Your rival does the same: draws two, plants one, discards one.
    9: >-
      An oak 8! A path earns 1 more for starting with a 1, and 2 more for ending with an 8. Take it.
    10: >-
      And one from the stock.
    11: >-
      Plant the oak 8 at the end. Oak 1, maple 3, oak 8 is an oak path: 3 for its cards and 3 for its ends.
    12: >-
      Here is the catch: only whoever holds the most oaks in hand at the end may score an oak path. So keep
      yours, and discard the cherry.
  ending: >-
    The game ends when the stock runs out. Every card is a choice: plant it for points, or keep it for the right
    to score.
moves:
  - 0 draw discard.1
  - 0 draw stock
  - 0 plant maple3 1,0
  - 0 discard willow2
  - 1 draw stock
  - 1 draw stock
  - 1 plant willow4 1,0
  - 1 discard oak8
  - 0 draw discard.1
  - 0 draw stock
  - 0 plant oak8 2,0
  - 0 discard cherry4
