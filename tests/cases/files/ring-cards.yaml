# A small card set with no abilities.
cards:
  riders: {name: Riders of the Mark, deck: frodo, faction: rohan, type: army, attack: 2, defence: 1, copies: 4}
  miners: {name: Miners, deck: frodo, faction: dwarf, type: army, defence: 2, copies: 2}
  marshal: {name: The Marshal, deck: frodo, faction: rohan, type: character, lead_attack: 1, lead_defence: 1, path: 1, paths: [5, 6]}
  king: {name: The Old King, deck: frodo, faction: rohan, type: character, lead_attack: 2, lead_defence: 1}
  gardener: {name: The Gardener, deck: frodo, faction: hobbit, type: character, path: 2, paths: [1, 2, 9]}
  horn: {name: War Horn, deck: frodo, faction: rohan, type: item, bearers: [rohan], attack: 1}
  song: {name: A Song, deck: frodo, faction: hobbit, type: event, copies: 6}
  orcs: {name: Orcs, deck: witch-king, faction: mordor, type: army, attack: 1, defence: 1, copies: 4}
  wraith: {name: A Wraith, deck: witch-king, faction: mordor, type: character, lead_attack: 1, path: 2, paths: [1, 2, 9]}
  gloom: {name: Gloom, deck: witch-king, faction: mordor, type: event, copies: 6}
  archers: {name: Archers, deck: aragorn, faction: elf, type: army, attack: 1, defence: 1, copies: 4}
  ranger: {name: A Ranger, deck: aragorn, faction: dunedain, type: character, attack: 1, path: 1, paths: [1, 2, 3]}
  cloak: {name: Grey Cloak, deck: aragorn, faction: elf, type: item, bearers: [hobbit, elf], path: 1}
  dawn: {name: Dawn, deck: aragorn, faction: elf, type: event, copies: 6}
  pikes: {name: Pikemen, deck: saruman, faction: isengard, type: army, attack: 2, copies: 4}
  spider: {name: A Spider, deck: saruman, faction: monstrous, type: character, path: 3, paths: [1, 9]}
  smoke: {name: Smoke, deck: saruman, faction: isengard, type: event, copies: 6}
battlegrounds:
  ford: {name: The Ford, deck: free, defender: free, factions: [rohan, dwarf, isengard], defence: 1, points: 2}
  wood: {name: The Wood, deck: free, defender: free, factions: [elf, mordor], points: 1}
  city: {name: The City, deck: free, defender: free, factions: [dunedain, mordor], defence: 2, points: 7}
  gate: {name: The Gate, deck: shadow, defender: shadow, factions: [rohan, dunedain, mordor], defence: 2, points: 3}
  pit: {name: The Pit, deck: shadow, defender: shadow, factions: [elf, isengard], points: 1}
paths:
  lane: {name: Hedge Lane, number: 1, defence: 1, points: 1}
  inn: {name: The Inn, number: 2, points: 1}
  hill: {name: Bare Hill, number: 3, defence: 1, points: 2}
  ferry: {name: The Ferry, number: 3, points: 1}
  marsh: {name: The Marsh, number: 3, points: 1}
  peak: {name: The Peak, number: 9, points: 2}
