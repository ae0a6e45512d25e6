# An unofficial set: the numbers and abilities are Kibitz's own. docs/war-of-the-ring.md lists the vocabulary.
format: 1
cards:
  # Frodo: guards the path, mends corruption, and strikes from the reserve with riders.
  frodo-baggins: {name: Frodo Baggins, deck: frodo, faction: hobbit, type: character, path: 2, paths: &all [1, 2, 3, 4, 5, 6, 7, 8, 9],
    picture: fantasy/characters/frodo-baggins.svg,
    abilities: [{on: survived, do: [recall(this)]}]}
  samwise: {name: Samwise Gamgee, deck: frodo, faction: hobbit, type: character, path: 2, paths: *all,
    picture: fantasy/characters/samwise.svg,
    abilities: [{change: path, by: 1, for: companions}]}
  merry: {name: Merry Brandybuck, deck: frodo, faction: hobbit, type: character, attack: 1, path: 2, paths: [1, 2, 3, 4, 5, 6],
    picture: fantasy/characters/merry.svg,
    abilities: [{on: played, do: [partner_draws(1)]}]}
  pippin: {name: Pippin Took, deck: frodo, faction: hobbit, type: character, defence: 1, path: 2, paths: [1, 2, 3, 4, 5, 6, 7],
    picture: fantasy/characters/pippin.svg,
    abilities: [{on: played, do: [spy, draw_cards(1)]}]}
  bilbo: {name: Bilbo Baggins, deck: frodo, faction: hobbit, type: character, path: 1, paths: [1, 2, 3],
    picture: fantasy/characters/bilbo.svg,
    abilities: [{on: new_round, target: lost_item, do: [take_back(target)]}]}
  gandalf-grey: {name: Gandalf the Grey, deck: frodo, faction: wizard, type: character, attack: 1, defence: 2, path: 2, paths: [1, 2, 3, 4, 5],
    picture: fantasy/characters/gandalf-grey.svg,
    abilities: [{on: eliminated, do: [draw_cards(2)]}]}
  gandalf-white: {name: Gandalf the White, deck: frodo, faction: wizard, type: character, attack: 2, defence: 2, path: 2, paths: [6, 7, 8, 9], aim: battle, worth: 1,
    picture: fantasy/characters/gandalf-white.svg,
    abilities: [{on: played, if: from_round(5), target: enemy_captain, do: [repel(target)]}]}
  gimli: {name: Gimli, deck: frodo, faction: dwarf, type: character, defence: 1, lead_attack: 1, lead_defence: 1, path: 1, paths: [3, 4, 5, 6], aim: battle, worth: 1,
    picture: fantasy/characters/gimli.svg,
    abilities: [{change: attack, by: 1, per: enemy_here}]}
  theoden: {name: Théoden, deck: frodo, faction: rohan, type: character, attack: 1, defence: 1, lead_attack: 1, lead_defence: 2,
    picture: fantasy/characters/theoden.svg,
    abilities: [{change: attack, by: 1, for: armies_of(rohan)}]}
  eomer: {name: Éomer, deck: frodo, faction: rohan, type: character, attack: 1, defence: 1, lead_attack: 2, lead_defence: 1,
    picture: fantasy/characters/eomer.svg,
    abilities: [{on: played, do: [muster]}]}
  eowyn: {name: Éowyn, deck: frodo, faction: rohan, type: character, attack: 1, defence: 1, aim: battle, worth: 1,
    picture: fantasy/characters/eowyn.svg,
    abilities: [{on: combat, target: enemy_captain, do: [eliminate(target)]}]}
  mark-riders: {name: Riders of the Mark, deck: frodo, faction: rohan, type: army, attack: 2, defence: 2, copies: 3,
    abilities: [{on: moved, do: ["add_swords(this, 1)"]}]}
  westfold-spears: {name: Westfold Spears, deck: frodo, faction: rohan, type: army, attack: 1, defence: 2, copies: 2}
  outriders: {name: Eastfold Outriders, deck: frodo, faction: rohan, type: army, attack: 2, defence: 1, copies: 2,
    abilities: [{on: played, do: [hasten]}]}
  iron-axes: {name: Iron Hills Axes, deck: frodo, faction: dwarf, type: army, attack: 3, defence: 2, copies: 2}
  erebor-masons: {name: Masons of Erebor, deck: frodo, faction: dwarf, type: army, attack: 1, defence: 2, aim: battle, worth: 1,
    abilities: [{on: action, if: holding, do: [fortify(1)]}]}
  sting: {name: Sting, deck: frodo, faction: hobbit, type: item, bearers: [hobbit], path: 1, aim: journey, worth: 1,
    abilities: [{on: played, target: enemy_walker, do: ["hinder(target, 1)"]}]}
  mithril-coat: {name: Mithril Coat, deck: frodo, faction: hobbit, type: item, bearers: [hobbit, dwarf], defence: 1, path: 2}
  glamdring: {name: Glamdring, deck: frodo, faction: wizard, type: item, bearers: [wizard, rohan, dunedain], attack: 2, defence: 1, path: 1}
  second-breakfast: {name: Second Breakfast, deck: frodo, faction: hobbit, type: event, worth: 1, copies: 2,
    abilities: [{on: played, do: [heal(1), draw_cards(2)]}]}
  short-cut: {name: A Short Cut, deck: frodo, faction: hobbit, type: event, aim: journey, worth: 2,
    abilities: [{on: played, do: [change_path, shelter(2)]}]}
  eagles: {name: The Eagles, deck: frodo, faction: wizard, type: event, worth: 2,
    abilities: [{on: played, target: lost_character, do: [recall(target), draw_cards(1)]}]}
  dawn-charge: {name: Charge at Dawn, deck: frodo, faction: rohan, type: event, aim: battle, worth: 2,
    abilities: [{on: played, target: reserve_army, do: [send(target), draw_cards(1)]}]}
  fireworks: {name: Fireworks, deck: frodo, faction: wizard, type: event, aim: journey, worth: 2,
    abilities: [{on: played, choose: [shelter(2), draw_cards(3)]}]}

  # The Witch-king: hordes that come back, and wraiths that turn corruption into strength.
  witch-king-angmar: {name: The Witch-king, deck: witch-king, faction: mordor, type: character, attack: 1, defence: 1, lead_attack: 2, lead_defence: 1, path: 2, paths: [2, 3, 7, 8],
    picture: fantasy/characters/witch-king-angmar.svg,
    abilities: [{change: defence, by: -1, for: enemy_armies_here}]}
  khamul: {name: Khamûl, deck: witch-king, faction: mordor, type: character, lead_attack: 1, lead_defence: 1, path: 2, paths: [1, 2, 3, 4, 5, 6],
    picture: fantasy/characters/khamul.svg,
    abilities: [{on: played, if: on_path, do: [expose(1)]}]}
  black-rider: {name: Black Rider, deck: witch-king, faction: mordor, type: character, lead_attack: 1, path: 1, paths: [1, 2, 3, 4], copies: 3, aim: journey, worth: 1,
    picture: fantasy/characters/black-rider.svg,
    abilities: [{change: path, by: 1, if: alone}]}
  winged-nazgul: {name: Winged Nazgûl, deck: witch-king, faction: mordor, type: character, attack: 1, lead_attack: 1, path: 1, paths: [5, 6, 7, 8, 9], copies: 2, aim: journey, worth: 1,
    picture: fantasy/characters/winged-nazgul.svg,
    abilities: [{change: path, by: 1, if: corrupted(3)}]}
  mouth-of-sauron: {name: The Mouth of Sauron, deck: witch-king, faction: mordor, type: character, defence: 1, lead_defence: 2, path: 1, paths: [8, 9],
    picture: fantasy/characters/mouth-of-sauron.svg,
    abilities: [{on: played, do: [opponents_forsake]}]}
  gothmog: {name: Gothmog, deck: witch-king, faction: mordor, type: character, attack: 1, defence: 1, lead_attack: 1, lead_defence: 1,
    picture: fantasy/characters/gothmog.svg,
    abilities: [{change: attack, by: 1, for: friendly_armies_here, if: behind}]}
  shagrat: {name: Shagrat, deck: witch-king, faction: mordor, type: character, lead_defence: 1, path: 2, paths: [7, 8, 9],
    picture: fantasy/characters/shagrat.svg,
    abilities: [{on: path_lost, do: [draw_cards(1)]}]}
  orc-rabble: {name: Orc Rabble, deck: witch-king, faction: mordor, type: army, attack: 2, defence: 1, copies: 4,
    abilities: [{on: played, do: [muster]}]}
  gorgoroth-horde: {name: Gorgoroth Horde, deck: witch-king, faction: mordor, type: army, attack: 2, defence: 1, copies: 2, aim: battle, worth: 1,
    abilities: [{change: attack, by: 1, per: other_friendly_army}]}
  black-uruks: {name: Black Uruks, deck: witch-king, faction: mordor, type: army, attack: 3, defence: 2, copies: 3}
  morgul-host: {name: Morgul Host, deck: witch-king, faction: mordor, type: army, attack: 2, defence: 1, copies: 2,
    abilities: [{change: attack, by: 1, per: corruption_of(4)}]}
  olog-hai: {name: Olog-hai, deck: witch-king, faction: mordor, type: army, copies: 2, attack: 4, defence: 2}
  grond: {name: Grond, deck: witch-king, faction: mordor, type: army, attack: 1, aim: battle, worth: 1,
    abilities: [{change: defence, by: -2, for: this_location}]}
  morgul-blade: {name: Morgul Blade, deck: witch-king, faction: mordor, type: item, bearers: [mordor], path: 1,
    abilities: [{on: combat, if: on_path, do: [corrupt(1)]}]}
  fell-beast: {name: Fell Beast, deck: witch-king, faction: mordor, type: item, bearers: [mordor], attack: 2, path: 1}
  lidless-eye: {name: The Lidless Eye, deck: witch-king, faction: mordor, type: event, worth: 1,
    abilities: [{on: played, do: [corrupt(1)]}]}
  black-breath: {name: The Black Breath, deck: witch-king, faction: mordor, type: event, aim: journey, worth: 2,
    abilities: [{on: played, target: enemy_walker, do: [cycle_cards(target)]}]}
  endless-ranks: {name: Endless Ranks, deck: witch-king, faction: mordor, type: event, worth: 1,
    abilities: [{on: played, target: lost_army, do: [recall(target), draw_cards(1)]}]}
  dawnless-day: {name: The Dawnless Day, deck: witch-king, faction: mordor, type: event, aim: battle, worth: 2,
    abilities: [{on: played, target: enemy_army, cost: heal(1), do: [eliminate(target), draw_cards(2)]}]}

  # Aragorn: holds ground with troops that live to fight again, and keeps both hands full.
  strider: {name: Strider, deck: aragorn, faction: dunedain, type: character, attack: 1, defence: 1, lead_attack: 1, path: 2, paths: [1, 2, 3, 4, 5],
    picture: fantasy/characters/strider.svg,
    abilities: [{on: action, if: on_path, do: [shelter(1)]}], aim: journey, worth: 1}
  elessar: {name: King Elessar, deck: aragorn, faction: dunedain, type: character, attack: 2, defence: 2, lead_attack: 2, lead_defence: 1,
    picture: fantasy/characters/elessar.svg,
    abilities: [{on: battle_won, do: [draw_cards(1)]}]}
  boromir: {name: Boromir, deck: aragorn, faction: dunedain, type: character, attack: 2, defence: 3, lead_attack: 1, path: 3, paths: [4, 5, 6],
    picture: fantasy/characters/boromir.svg,
    abilities: [{on: played, if: on_path, do: [corrupt(1)]}]}
  faramir: {name: Faramir, deck: aragorn, faction: dunedain, type: character, defence: 1, lead_attack: 1, lead_defence: 2, path: 2, paths: [6, 7, 8, 9],
    picture: fantasy/characters/faramir.svg,
    abilities: [{on: survived, do: [take_back(this)]}]}
  legolas: {name: Legolas, deck: aragorn, faction: elf, type: character, attack: 2, defence: 1, path: 1, paths: [3, 4, 5, 6], aim: battle, worth: 1,
    picture: fantasy/characters/legolas.svg,
    abilities: [{on: action, target: enemy_army, cost: cycle_a_card, do: [repel(target)]}]}
  elrond: {name: Elrond, deck: aragorn, faction: elf, type: character, defence: 1, lead_defence: 2, path: 1, paths: [3],
    picture: fantasy/characters/elrond.svg,
    abilities: [{on: new_round, do: [draw_cards(1)]}]}
  galadriel: {name: Galadriel, deck: aragorn, faction: elf, type: character, defence: 2, lead_defence: 1, path: 2, paths: [5],
    picture: fantasy/characters/galadriel.svg,
    abilities: [{on: action, if: corrupted(1), cost: forsake_a_card, do: [heal(1)]}]}
  glorfindel: {name: Glorfindel, deck: aragorn, faction: elf, type: character, attack: 1, defence: 1, lead_attack: 2, path: 2, paths: [1, 2, 3, 4],
    picture: fantasy/characters/glorfindel.svg,
    abilities: [{change: path, by: 1, if: outnumbered}]}
  ithilien-scout: {name: Scout of Ithilien, deck: aragorn, faction: dunedain, type: character, attack: 1, path: 2, paths: [6, 7, 8, 9], copies: 2,
    picture: fantasy/characters/ithilien-scout.svg}
  citadel-guard: {name: Citadel Guard, deck: aragorn, faction: dunedain, type: army, attack: 1, defence: 3, copies: 3,
    abilities: [{on: survived, do: [recall(this)]}]}
  swan-knights: {name: Swan Knights, deck: aragorn, faction: dunedain, type: army, attack: 3, defence: 2, copies: 2}
  grey-company: {name: The Grey Company, deck: aragorn, faction: dunedain, type: army, attack: 2, defence: 2,
    abilities: [{change: defence, by: 2, if: outnumbered}]}
  oathbreakers: {name: The Oathbreakers, deck: aragorn, faction: dunedain, type: army, attack: 2, defence: 1, aim: battle, worth: 2,
    abilities: [{on: played, if: behind, target: enemy_army, cost: forsake_a_card, do: [eliminate(target)]}]}
  galadhrim: {name: Galadhrim Archers, deck: aragorn, faction: elf, type: army, attack: 2, defence: 2, copies: 3,
    abilities: [{change: defence, by: 1, if: ring_kept}]}
  wood-elves: {name: Woodland Wardens, deck: aragorn, faction: elf, type: army, attack: 2, defence: 2, copies: 3,
    abilities: [{on: eliminated, do: [partner_draws(1)]}]}
  anduril: {name: Andúril, deck: aragorn, faction: dunedain, type: item, bearers: [dunedain], attack: 2, defence: 1, lead_attack: 1,
    abilities: [{on: eliminated, do: [cycle_cards(this)]}]}
  star-glass: {name: The Star-glass, deck: aragorn, faction: elf, type: item, bearers: [hobbit, elf, dunedain], path: 2,
    abilities: [{on: played, do: [heal(1)]}]}
  beacons: {name: The Beacons, deck: aragorn, faction: dunedain, type: event, worth: 2,
    abilities: [{on: played, do: [partner_draws(2), muster]}]}
  white-council: {name: The White Council, deck: aragorn, faction: elf, type: event, worth: 1,
    abilities: [{on: played, do: [regain_ring, draw_up_to(4)]}]}
  healing-houses: {name: Houses of Healing, deck: aragorn, faction: dunedain, type: event, worth: 1,
    abilities: [{on: played, target: lost_army, do: [take_back(target), heal(1)]}]}
  shield-wall: {name: Shield Wall, deck: aragorn, faction: dunedain, type: event, aim: battle, worth: 3,
    abilities: [{on: played, target: friendly_defender, do: ["add_shields(target, 3)"]}]}
  bruinen-flood: {name: The River Rises, deck: aragorn, faction: elf, type: event, aim: journey, worth: 2,
    abilities: [{on: played, target: enemy_walker, do: [eliminate(target)]}]}

  # Saruman: spoils the other side's hands, reserves and walls, and hits hard at a price.
  saruman-white: {name: Saruman, deck: saruman, faction: isengard, type: character, defence: 1, lead_attack: 2, lead_defence: 2, path: 1, paths: [4, 5],
    picture: fantasy/characters/saruman-white.svg,
    abilities: [{on: event_played, do: [draw_cards(1)]}]}
  wormtongue: {name: Gríma Wormtongue, deck: saruman, faction: isengard, type: character, defence: 1, path: 1, paths: [5, 6],
    picture: fantasy/characters/wormtongue.svg,
    abilities: [{on: action, target: enemy_reserve_army, do: [delay(target)]}]}
  ugluk: {name: Uglúk, deck: saruman, faction: isengard, type: character, attack: 1, lead_attack: 1, path: 2, paths: [4, 5, 6],
    picture: fantasy/characters/ugluk.svg,
    abilities: [{on: played, target: enemy_item, do: [cycle_cards(target)]}]}
  crebain: {name: Crebain, deck: saruman, faction: isengard, type: character, path: 2, paths: [1, 2, 3, 4], copies: 2,
    picture: fantasy/characters/crebain.svg,
    abilities: [{on: played, do: [spy, draw_cards(1)]}]}
  gollum: {name: Gollum, deck: saruman, faction: monstrous, type: character, path: 2, paths: [4, 5, 6, 7, 8, 9],
    picture: fantasy/characters/gollum.svg,
    abilities: [{on: eliminated, cost: forsake_a_card, do: [take_back(this)]}]}
  balrog: {name: The Balrog, deck: saruman, faction: monstrous, type: character, attack: 3, defence: 3, path: 3, paths: [4],
    picture: fantasy/characters/balrog.svg,
    abilities: [{on: played, do: [forsake_a_card]}]}
  shelob: {name: Shelob, deck: saruman, faction: monstrous, type: character, defence: 2, path: 2, paths: [7, 8], aim: journey, worth: 1,
    picture: fantasy/characters/shelob.svg,
    abilities: [{on: combat, if: on_path, target: enemy_walker, do: ["hinder(target, 1)"]}]}
  barrow-wight: {name: Barrow-wight, deck: saruman, faction: monstrous, type: character, defence: 1, path: 2, paths: [1, 2, 3],
    picture: fantasy/characters/barrow-wight.svg}
  serpent-lord: {name: The Black Serpent, deck: saruman, faction: southron, type: character, attack: 1, defence: 1, lead_attack: 2,
    picture: fantasy/characters/serpent-lord.svg,
    abilities: [{change: attack, by: 1, per: item_borne}]}
  uruk-hai: {name: Uruk-hai, deck: saruman, faction: isengard, type: army, attack: 3, defence: 2, copies: 3}
  dunlendings: {name: Dunland Raiders, deck: saruman, faction: isengard, type: army, attack: 2, defence: 1, copies: 2,
    abilities: [{on: played, if: in_battle, do: [lay_waste]}]}
  warg-pack: {name: Warg Pack, deck: saruman, faction: monstrous, type: army, attack: 2, defence: 1, copies: 2,
    abilities: [{on: moved, do: [draw_cards(1)]}]}
  cave-troll: {name: Cave Troll, deck: saruman, faction: monstrous, type: army, attack: 2, defence: 3}
  haradrim: {name: Haradrim Spears, deck: saruman, faction: southron, type: army, attack: 3, defence: 2, copies: 3}
  mumak: {name: Mûmak, deck: saruman, faction: southron, type: army, attack: 4, defence: 2,
    abilities: [{on: played, do: [cycle_a_card]}]}
  corsairs: {name: Corsairs of Umbar, deck: saruman, faction: southron, type: army, attack: 2, defence: 1,
    abilities: [{on: played, target: enemy_reserve_army, cost: forsake_a_card, do: [cycle_cards(target)]}]}
  palantir: {name: The Palantír, deck: saruman, faction: isengard, type: item, bearers: [isengard, mordor, southron], path: 1, worth: 1,
    abilities: [{on: action, do: [draw_cards(1), cycle_a_card]}]}
  blasting-fire: {name: Blasting Fire, deck: saruman, faction: isengard, type: event, aim: battle, worth: 2,
    abilities: [{on: played, if: attacking, do: [breach(2), draw_cards(1)]}]}
  honeyed-voice: {name: A Honeyed Voice, deck: saruman, faction: isengard, type: event, worth: 1,
    abilities: [{on: played, do: [opponents_cycle]}]}
  snowstorm: {name: Storm on the Pass, deck: saruman, faction: isengard, type: event, worth: 1,
    abilities: [{on: played, target: enemy_reserve_character, do: [cycle_cards(target)]}]}
  war-drums: {name: War Drums, deck: saruman, faction: southron, type: event, aim: battle, worth: 3,
    abilities: [{on: played, target: friendly_attacker, do: ["add_swords(target, 3)"]}]}
  ring-lust: {name: Ring-lust, deck: saruman, faction: monstrous, type: event, aim: journey, worth: 3,
    abilities: [{on: played, target: friendly_walker, cost: spend_ring, do: ["add_path(target, 4)"]}]}
  orthanc-pits: {name: The Pits of Orthanc, deck: saruman, faction: isengard, type: event, worth: 1,
    abilities: [{on: played, do: [draw_cards(2), muster]}]}

battlegrounds:
  helms-deep: {name: Helm's Deep, deck: free, defender: free, factions: [rohan, dwarf, elf, wizard, isengard, monstrous, mordor], defence: 1, points: 2,
    abilities: [{change: defence, by: 1, for: armies_of(rohan)}]}
  minas-tirith: {name: Minas Tirith, deck: free, defender: free, factions: [dunedain, rohan, wizard, hobbit, mordor, southron], defence: 2, points: 2}
  rivendell: {name: Rivendell, deck: free, defender: free, factions: [elf, dunedain, dwarf, hobbit, mordor, monstrous, isengard], defence: 1, points: 1,
    abilities: [{on: revealed, do: [side_draws(free)]}]}
  erebor: {name: Erebor, deck: free, defender: free, factions: [dwarf, elf, wizard, mordor, southron, monstrous], defence: 1, points: 2}
  orthanc: {name: Orthanc, deck: free, defender: shadow, factions: [rohan, wizard, hobbit, elf, dunedain, isengard, monstrous], defence: 1, points: 2,
    abilities: [{on: won, do: [winners_draw]}]}
  dol-guldur: {name: Dol Guldur, deck: free, defender: shadow, factions: [elf, wizard, dwarf, rohan, mordor, monstrous], defence: 1, points: 2,
    abilities: [{change: attack, by: 1, for: armies_of(elf)}]}
  black-gate: {name: The Black Gate, deck: free, defender: shadow, factions: [dunedain, rohan, wizard, dwarf, elf, hobbit, mordor, southron], defence: 2, points: 3,
    abilities: [{on: revealed, do: [shelter(1)]}]}
  pelennor: {name: Pelennor Fields, deck: shadow, defender: free, factions: [dunedain, rohan, wizard, hobbit, mordor, southron], points: 3}
  osgiliath: {name: Osgiliath, deck: shadow, defender: free, factions: [dunedain, wizard, rohan, mordor, southron, isengard], defence: 1, points: 2,
    abilities: [{on: won, do: [winners_draw]}]}
  isen-fords: {name: Fords of Isen, deck: shadow, defender: free, factions: [rohan, dunedain, elf, isengard, monstrous], points: 2,
    abilities: [{change: attack, by: 1, for: armies_of(isengard)}]}
  lorien: {name: Lórien, deck: shadow, defender: free, factions: [elf, wizard, dwarf, mordor, monstrous, isengard], defence: 2, points: 3}
  pelargir: {name: Pelargir, deck: shadow, defender: free, factions: [dunedain, elf, dwarf, southron, mordor], defence: 1, points: 2,
    abilities: [{change: attack, by: 1, for: armies_of(southron)}]}
  moria: {name: Moria, deck: shadow, defender: shadow, factions: [dwarf, elf, wizard, dunedain, monstrous, isengard, mordor], defence: 1, points: 2}
  minas-morgul: {name: Minas Morgul, deck: shadow, defender: shadow, defence: 1, factions: [dunedain, rohan, wizard, elf, mordor, southron], points: 2,
    abilities: [{on: revealed, do: [side_draws(shadow)]}]}

paths:
  bag-end: {name: Bag End, number: 1, defence: 1, points: 1, abilities: [{on: revealed, do: [side_draws(free)]}]}
  woody-end: {name: The Woody End, number: 1, defence: 1, points: 1}
  buckleberry: {name: Bucklebury Ferry, number: 1, points: 1, abilities: [{change: path, by: 1, for: characters_of(hobbit)}]}
  old-forest: {name: The Old Forest, number: 2, defence: 1, points: 1}
  barrow-downs: {name: The Barrow-downs, number: 2, defence: 1, points: 2, abilities: [{change: path, by: 1, for: characters_of(monstrous)}]}
  bree: {name: Bree, number: 2, defence: 1, points: 1, abilities: [{on: won, do: [winners_draw]}]}
  weathertop: {name: Weathertop, number: 3, defence: 1, points: 2, abilities: [{change: path, by: 1, for: characters_of(mordor)}]}
  trollshaws: {name: The Trollshaws, number: 3, defence: 1, points: 1}
  bruinen-ford: {name: Ford of Bruinen, number: 3, defence: 1, points: 1, abilities: [{change: path, by: 1, for: characters_of(elf)}]}
  hollin: {name: Hollin, number: 4, defence: 1, points: 1}
  caradhras: {name: Caradhras, number: 4, defence: 1, points: 2, abilities: [{on: revealed, do: [side_forsakes(free)]}]}
  khazad-dum: {name: Bridge of Khazad-dûm, number: 4, points: 2}
  dimrill-dale: {name: Dimrill Dale, number: 5, defence: 1, points: 1}
  caras-galadhon: {name: Caras Galadhon, number: 5, defence: 2, points: 1, abilities: [{on: won, do: [heal(1)]}]}
  anduin: {name: The Great River, number: 5, defence: 1, points: 1, abilities: [{on: won, do: [winners_draw]}]}
  amon-hen: {name: Amon Hen, number: 6, defence: 1, points: 2, abilities: [{on: revealed, do: [corrupt(1)]}]}
  emyn-muil: {name: The Emyn Muil, number: 6, defence: 1, points: 1}
  dead-marshes: {name: The Dead Marshes, number: 6, defence: 1, points: 2, abilities: [{on: revealed, do: [side_draws(shadow)]}]}
  ithilien: {name: Ithilien, number: 7, defence: 1, points: 1, abilities: [{change: path, by: 1, for: characters_of(dunedain)}]}
  cross-roads: {name: The Cross-roads, number: 7, defence: 1, points: 1}
  morgul-vale: {name: Morgul Vale, number: 7, points: 2}
  winding-stair: {name: The Winding Stair, number: 8, defence: 1, points: 2}
  shelobs-lair: {name: Shelob's Lair, number: 8, defence: 1, points: 2, abilities: [{change: path, by: 1, for: characters_of(monstrous)}]}
  cirith-ungol: {name: Tower of Cirith Ungol, number: 8, points: 2, abilities: [{on: revealed, do: [side_forsakes(shadow)]}]}
  morgai: {name: The Morgai, number: 9, defence: 1, points: 2}
  gorgoroth: {name: Plain of Gorgoroth, number: 9, points: 2, abilities: [{on: won, do: [heal(1)]}]}
  mount-doom: {name: Mount Doom, number: 9, points: 3, abilities: [{on: combat, if: corrupted(6), do: [corrupt(1)]}]}
