format: 1
game: spades
players: 4
position:
  turn: 1
  zones:
    hand.0: [3C, 3D, 6D, 9D, AD, 4S, 9S, AS, 2H, 5H, 7H, 9H, 10H]
    hand.1: [2C, 5C, 8C, KC, AC, 5D, 10D, 2S, 7S, QS, 3H, 6H, JH]
    hand.2: [6C, 9C, JC, 2D, 4D, JD, KD, 3S, 8S, KS, 4H, QH, AH]
    hand.3: [4C, 7C, 10C, QC, 7D, 8D, QD, 5S, 6S, 10S, JS, 8H, KH]
tutorial:
  format: 1
  seats: [Learner, West, Partner, East]
  captions:
    1: First everybody says how many tricks they will take. Your partner sits opposite, and your two bids are added up.
    4: You have two aces, and spades are always trumps, so a low one may win a trick too. Bid 3.
    5: Your side needs six tricks. West leads.
    8: You must follow suit if you can. Drag your only club to the middle.
    9: The highest club took the trick, and its player leads again.
    12: You have no clubs left, so you may play any card. Even your lowest spade beats the king.
    13: The trick is yours, and so is the lead. Your ace of diamonds should take another.
  ending: >-
    Make your side's bid for ten points a trick, or lose as much. Extra tricks score 1, but ten of them cost 100.
moves:
  - 1 bid 3
  - 2 bid 3
  - 3 bid 2
  - 0 bid 3
  - 1 play AC
  - 2 play 6C
  - 3 play 4C
  - 0 play 3C
  - 1 play KC
  - 2 play 9C
  - 3 play 7C
  - 0 play 4S
  - 0 play AD
