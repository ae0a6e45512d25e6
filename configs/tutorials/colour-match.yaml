format: 1
game: colour-match
players: 3
options: {rounds: 1}
position:
  zones:
    hand.0: [red4, blue_skip, wild, green2]
    hand.1: [red9, yellow3, yellow8, yellow_reverse]
    hand.2: [blue9, blue1, green5, red_draw_two, yellow6]
    discard: [red7]
    stock: [red1, blue6, yellow1, red2, red5]
tutorial:
  format: 1
  seats: [Learner, Rival 1, Rival 2]
  captions:
    1: >-
      Be the first to play all your cards. A card must match the pile by colour, number or sign: drag your red card onto it.
    4: >-
      A nine on a nine has changed the colour to blue. Play your blue skip, and the next player misses a turn.
    6: >-
      You are about to play your last card but one, so press "Last card!". If you forget and are caught, you take two cards.
    7: >-
      You have no blue card and no one. You could draw from the stock, but a wild goes on anything. Play it.
    8: >-
      After a wild you choose the colour. Your last card is a green square, so choose green.
    9: >-
      Your rival has no green, and must draw. A card that fits may be played at once.
    12: >-
      Play your last card.
  ending: >-
    You score the cards that the others still hold. A skip, a reverse or a draw two is worth 20 and a wild 50, so do not
    keep them too long.
moves:
  - 0 play red4
  - 1 play red9
  - 2 play blue9
  - 0 play blue_skip
  - 2 play blue1
  - 0 last
  - 0 play wild
  - 0 choose green
  - 1 draw
  - 1 pass
  - 2 play green5
  - 0 play green2
