# Spades as OpenSpiel plays it: they are never broken, so one is led only from a hand that has nothing else.
extends: spades
name: Unbroken Spades
actions:
  play:
    do:
      - set: {broken: false}
