format: 1
game: polish-poker
players: 2
position:
  zones:
    hand.0: [KH, QS, JD, AC, 2H, 3S, 8D, 9C, 10S]
    hand.1: [KS, QH, 4D, 5C, 6H, 7S, 7D, 8H, 9H]
    discard: [KD]
    stock: [2C, 3C, 4C, 5D, 6D, 4H, 5S, 6S, 10H, 6C, JC]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      The lowest hand wins. Jacks, queens and kings count 0, an ace 1, and the others their number. So that king
      is a gift: click the discard pile to take it.
    2: >-
      Every turn ends with a discard. Drag your worst card, the 10, to the discard pile.
    3: >-
      Your rival has no use for a 10, and tries the stock.
    5: >-
      There is a third way to take a card: steal one, unseen. People keep their good cards, so it often pays.
      Click your rival's hand.
    6: >-
      Your rival drew a new card in its place. Now throw away your 9.
    7: >-
      Your rival tries the stock again.
    9: >-
      When you think that your hand is the lowest, knock instead of taking a turn. The others get one last turn,
      and cannot steal from you. Press Knock.
  ending: >-
    After that last turn everybody scores their hand, and nine cards of one suit count half. When somebody
    reaches the target, the lowest total wins.
moves:
  - 0 draw discard
  - 0 discard 10S
  - 1 draw stock
  - 1 discard 9H
  - 0 steal hand.1
  - 0 discard 9C
  - 1 draw stock
  - 1 discard 10H
  - 0 knock
