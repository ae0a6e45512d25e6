cards:
  f1: {deck: frodo, faction: rohan, type: army, attack: 1, defence: 1, copies: 10, abilities: [{on: played, if: behind, target: enemy_army, cost: forsake_a_card, do: [eliminate(target), draw_cards(2)]}]}
  f2: {deck: frodo, faction: rohan, type: character, path: 1, lead_attack: 1, paths: [1,2,3], copies: 10, abilities: [{change: attack, by: 1, for: friendly_armies_here, if: behind}, {on: action, target: enemy_army, choose: [draw_cards(1), cycle_cards(target)]}]}
  f3: {deck: frodo, faction: rohan, type: item, bearers: [rohan], attack: 1, copies: 10}
  w1: {deck: witch-king, faction: mordor, type: army, attack: 1, defence: 1, copies: 10, abilities: [{on: played, if: behind, target: enemy_army, cost: forsake_a_card, do: [eliminate(target), draw_cards(2)]}]}
  w2: {deck: witch-king, faction: mordor, type: character, path: 1, lead_attack: 1, paths: [1,2,3], copies: 10, abilities: [{change: attack, by: 1, for: friendly_armies_here, if: behind}, {on: action, target: enemy_army, choose: [draw_cards(1), cycle_cards(target)]}]}
  w3: {deck: witch-king, faction: mordor, type: item, bearers: [mordor], attack: 1, copies: 10}
  a1: {deck: aragorn, faction: elf, type: army, attack: 1, defence: 1, copies: 10, abilities: [{on: played, if: behind, target: enemy_army, cost: forsake_a_card, do: [eliminate(target), draw_cards(2)]}]}
  a2: {deck: aragorn, faction: elf, type: character, path: 1, lead_attack: 1, paths: [1,2,3], copies: 10, abilities: [{change: attack, by: 1, for: friendly_armies_here, if: behind}, {on: action, target: enemy_army, choose: [draw_cards(1), cycle_cards(target)]}]}
  a3: {deck: aragorn, faction: elf, type: item, bearers: [elf], attack: 1, copies: 10}
  s1: {deck: saruman, faction: isengard, type: army, attack: 1, defence: 1, copies: 10, abilities: [{on: played, if: behind, target: enemy_army, cost: forsake_a_card, do: [eliminate(target), draw_cards(2)]}]}
  s2: {deck: saruman, faction: isengard, type: character, path: 1, lead_attack: 1, paths: [1,2,3], copies: 10, abilities: [{change: attack, by: 1, for: friendly_armies_here, if: behind}, {on: action, target: enemy_army, choose: [draw_cards(1), cycle_cards(target)]}]}
  s3: {deck: saruman, faction: isengard, type: item, bearers: [isengard], attack: 1, copies: 10}
battlegrounds:
  b0: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b1: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b2: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b3: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b4: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b5: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b6: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b7: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b8: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b9: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b10: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b11: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b12: {deck: shadow, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
  b13: {deck: free, defender: free, factions: [rohan, mordor, elf, isengard], points: 1}
paths:
  p0: {number: 1, points: 1}
  p1: {number: 1, points: 1}
  p2: {number: 1, points: 1}
  p3: {number: 2, points: 1}
  p4: {number: 2, points: 1}
  p5: {number: 2, points: 1}
  p6: {number: 3, points: 1}
  p7: {number: 3, points: 1}
  p8: {number: 3, points: 1}
  p9: {number: 4, points: 1}
  p10: {number: 4, points: 1}
  p11: {number: 4, points: 1}
  p12: {number: 5, points: 1}
  p13: {number: 5, points: 1}
  p14: {number: 5, points: 1}
  p15: {number: 6, points: 1}
  p16: {number: 6, points: 1}
  p17: {number: 6, points: 1}
  p18: {number: 7, points: 1}
  p19: {number: 7, points: 1}
  p20: {number: 7, points: 1}
  p21: {number: 8, points: 1}
  p22: {number: 8, points: 1}
  p23: {number: 8, points: 1}
  p24: {number: 9, points: 1}
  p25: {number: 9, points: 1}
  p26: {number: 9, points: 1}
