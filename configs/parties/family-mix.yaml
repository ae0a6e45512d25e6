format: 1
name: Family Mix
about: Two races, a hand of tricks, and one round in which you are all on one side.
usual_players: 3

rounds:
  - game: peanuts
    name: Peanuts Sprint
    about: Ninety seconds to get as many cards as you can into the middle.
    options: {rounds: 1, seconds: 90}
    minutes: 2

  - game: the-game
    about: All on one side, three cards a turn. Leave 40 cards or fewer, and everybody scores.
    preset: master
    options: {goal: 40}

  - game: briscola
    about: One deal of tricks. With four players, those who sit opposite are partners.
    preset: quick

  - game: peanuts
    name: Peanuts Runs
    about: Two minutes to settle it, and whole runs may move between your piles.
    options: {rounds: 1, seconds: 120, runs: true}
    minutes: 2
