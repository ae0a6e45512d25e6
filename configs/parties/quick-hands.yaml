format: 1
name: Quick Hands
about: Five races and no waiting for your turn. The quickest hands in the room win.
usual_players: 4

rounds:
  - game: donkey
    name: Pig
    about: Collect four of a kind and grab a spoon. Three misses spell PIG.
    options: {word: PIG}
    minutes: 3

  - game: peanuts
    name: Peanuts Sprint
    about: Ninety seconds to get as many cards as you can into the middle.
    options: {rounds: 1, seconds: 90}
    minutes: 2

  - game: donkey
    name: Ox in Step
    about: Everybody passes together, and two misses spell OX. Watch the coins.
    options: {word: OX, passing: together, object: coin}
    minutes: 2

  - game: peanuts
    name: Peanuts Runs
    about: Two deals of two minutes, and whole runs may move between your piles.
    options: {rounds: 2, seconds: 120, runs: true}
    minutes: 4

  - game: donkey
    name: Knockout
    about: Miss one chip and you are out. The rest play on until one is left.
    options: {word: X, ending: knockout, object: chip}
    minutes: 3
