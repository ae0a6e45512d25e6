format: 1
game: war-of-the-ring
players: 4
seed: 3
tutorial:
  format: 1
  seats: [Learner, Shadow 1, Partner, Shadow 2]
  captions:
    1: >-
      You and your partner are the Free Peoples, against the Shadow. Everybody begins by cycling two cards,
      which come back when the draw pile runs out. Drag Bilbo to Cycled.
    2: >-
      Cycle the Mithril Coat too.
    3: >-
      The others do the same.
    9: >-
      Each round is fought at one battleground and one path. You choose the battleground: click Helm's Deep,
      which your side defends.
    10: >-
      Each turn is one action. Defenders need shields, and each cancels one attacking sword. Drag the Westfold
      Spears to the battleground.
    11: >-
      Every card that you play costs another from your hand. Cycle Gandalf: he is at his best in later rounds.
    12: >-
      The Shadow attacks with three swords, and pays too. The line over the battleground shows who would win it
      now.
  ending: >-
    When all four pass, the battleground is fought, then the path, where the Shadow's skulls score corruption.
    Lead by 10, or lead after nine rounds, to win.
moves:
  - 0 cycle bilbo
  - 0 cycle mithril-coat
  - 1 cycle orc-rabble
  - 1 cycle orc-rabble
  - 2 cycle healing-houses
  - 2 cycle wood-elves
  - 3 cycle honeyed-voice
  - 3 cycle crebain
  - 0 choose helms-deep
  - 0 play westfold-spears field
  - 0 cycle gandalf-white
  - 1 play black-uruks field
  - 1 cycle winged-nazgul
