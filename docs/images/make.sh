#!/usr/bin/env bash
# Draw the gallery and the README's animation again. Run it from the project's root, with tests/requirements.txt installed.
set -eu
while read -r game players moves; do
    .venv/bin/python main.py screenshot "$game" "docs/images/$game.png" --players "$players" --moves "$moves" --size 1024x640
done <<'GAMES'
the-game 3 30
briscola 4 18
peanuts 4 90
donkey 5 10
brisca 4 22
regicide 3 7
arboretum 2 70
onze 4 45
polish-poker 3 7
war-of-the-ring 4 75
servd 2 8
hearts 4 30
crazy-eights 4 8
klondike 1 25
golf 3 18
spit 2 12
spades 4 22
euchre 4 12
gin-rummy 2 8
cribbage 2 22
go-fish 3 12
holdem 4 9
scopa 2 8
old-maid 4 6
cheat 4 6
president 4 8
ratscrew 3 8
colour-match 4 8
freecell 1 8
pyramid 1 14
GAMES
.venv/bin/python docs/images/race.py
