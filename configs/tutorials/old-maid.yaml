format: 1
game: old-maid
players: 2
position:
  zones:
    hand.0: [5H, 9C, KD]
    hand.1: [5S, 9D, QS, KC]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Get rid of your cards by making pairs. Your rival holds four cards out, face down. Take the second.
    2: >-
      Oh no, the queen! She has no partner left, so whoever ends up with her loses. Now you hold your own cards out.
    3: >-
      Lucky: your rival took the queen back. The cards are shuffled every time. Take the fourth.
    4: >-
      Two fives are a pair, and are laid down for you.
    5: >-
      Your rival has paired the kings. Two cards are left, and one is the queen. Take the first.
    6: >-
      The queen again! Will your rival take her?
    7: >-
      Yes! One more try: take the first card.
  ending: >-
    With no cards left you are safe. Your rival holds the last queen, and is the old maid.
moves:
  - 0 take offered2
  - 1 take offered2
  - 0 take offered4
  - 1 take offered1
  - 0 take offered1
  - 1 take offered1
  - 0 take offered1
