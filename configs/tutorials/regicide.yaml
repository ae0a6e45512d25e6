format: 1
game: regicide
players: 2
position:
  zones:
    castle: [KD, KH, KS, KC, QH, QD, QS, QC, JC, JD, JS]
    enemy: [JH]
    hand.0: [7S, 3H, 3S, 2H, AC, 10H, 9D]
    hand.1: [5D, 3C, 6H, 8S, 2S, 7H, 9S]
    tavern: [2C, 4C, 5C, 6C, 8C, 2D, 3D, 6D, 4H, 5H, 8H, 4S, 5S, 6S]
tutorial:
  format: 1
  seats: [Learner, Partner]
  captions:
    1: >-
      Together you must beat twelve enemies. This jack has 20 health and strikes for 10. Spades lower its
      attack, so drag the 7 of spades to the table: 7 damage, and a shield of 7.
    2: >-
      The jack strikes back, now for only 3. Pay by discarding cards worth that much. If you ever cannot,
      everybody loses.
    3: >-
      Your partner attacks with diamonds, which draw cards for everybody: 5 more damage, and your hands fill up.
    5: >-
      The jack has 8 health left. An ace adds 1 and its suit to any card, and clubs double the damage: (3 + 1) ×
      2 is exactly 8. Click both cards, then Attack.
    6: >-
      An exact kill puts the jack in the tavern, to fight for you, and you go again. Hearts shuffle discards
      back into the tavern: play the 10.
    7: >-
      This jack is a spade, so spades cannot shield you from it: an enemy ignores its own suit. Pay the full 10:
      click the 9 and the 2, then Pay.
  ending: >-
    After the jacks come the queens, then the kings. Your cards are both your weapons and your health, so play
    diamonds before your hands run low.
moves:
  - 0 play 7S
  - 0 pay 3H
  - 1 play 5D
  - 1 pay 3C
  - 0 play 3S AC
  - 0 play 10H
  - 0 pay 9D 2H
