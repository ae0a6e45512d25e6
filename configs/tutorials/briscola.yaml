format: 1
game: briscola
players: 2
position:
  zones:
    hand.0: [4D, AH, 2S]
    hand.1: [5D, 3C, KH]
    trump: [6S]
    stock: [2H, 4H, 5H, 6H, 2C, 4C, 5C, 7C, JD, 7D, 6D, 6C]
  counters: {trumps: S}
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Each of you plays one card, and the stronger takes both. Only aces, 3s and the pictures are worth points,
      so lead something cheap: drag the 4 of coins to the middle.
    2: >-
      A stronger card of the suit that was led takes the trick. Let your rival have this one: it is worth
      nothing.
    3: >-
      You both draw, and the winner leads. Here comes a 3: it is worth 10 points, and only the ace of its suit
      ranks higher.
    4: >-
      You never have to follow suit. The card turned up by the stock makes swords trumps, and even the smallest
      trump beats any other suit. Play the 2 of swords.
    5: >-
      Ten points to you! An ace is worth 11 and is the strongest of its suit, so only a trump can take it. Take
      the risk: lead the ace of cups.
    6: >-
      Your rival has no trump to catch it with.
  ending: >-
    The ace and the king make 15 more. The pack holds 120 points, so 61 win the deal. Keep your trumps for
    tricks that are worth taking.
moves:
  - 0 play 4D
  - 1 play 5D
  - 1 play 3C
  - 0 play 2S
  - 0 play AH
  - 1 play KH
