name: War of the Ring
about: The Free Peoples against the Shadow, with our own cards.
players: 4
minutes: 90
teams: [free, shadow]

options:
  cards:
    about: A card file. The built-in set is unofficial; type in your own to play with other cards.
    file: true
    default: sets/war-of-the-ring.yaml
  battleground:
    called: finding
    about: How each round's battleground is found. In the boxed game it is the top of a shuffled deck.
    choices: {choose: Chosen, random: At random (boxed)}
    default: choose
  rounds:
    range: 3-9
    default: 9

presets:
  quick: {label: Three rounds, minutes: 25, options: {rounds: 3}}
  short: {label: Six rounds, minutes: 55, options: {rounds: 6}}
  full: {label: All nine rounds, minutes: 90}

cards:
  files: ["{cards}"]
  sections: [cards, battlegrounds, paths]
  fields:
    deck: {choices: [frodo, witch-king, aragorn, saruman, free, shadow]}
    faction: {choices: &factions [hobbit, dwarf, wizard, rohan, mordor, elf, dunedain, monstrous, southron, isengard]}
    type: {choices: [army, character, item, event]}
    attack: {noun: sword}
    defence: {noun: shield}
    path: {noun: path icon}
    lead_attack: {noun: leadership sword}
    lead_defence: {noun: leadership shield}
    paths: numbers
    bearers: {holds: words, choices: *factions}
    defender: {choices: [free, shadow]}
    factions: {holds: words, choices: *factions}
    number: number
    points: {noun: point}
  checks:
    - that: card.section != 'cards' or (card.deck in decks and card.faction and card.type)
      else: A card needs a faction, a type and a deck (frodo, witch-king, aragorn or saruman).
    - that: card.section != 'battlegrounds' or (card.deck in [free, shadow] and card.defender)
      else: A battleground needs a deck and a defender, each free or shadow.
    - that: card.section != 'paths' or 1 <= card.number <= 9
      else: A path needs a number from 1 to 9.
  owner: seat(index(decks, card.deck)) if card.section == 'cards' else none
  start: draw if card.section == 'cards' else paths if card.section == 'paths' else leader(card.deck).battlegrounds
  face:
    kind: "{card.type or ('path' if card.section == 'paths' else 'battleground')}"
    attached: card.type == item

zones:
  battlegrounds:
    per: team
    seen_by: nobody
    about: The battlegrounds that this side has yet to bring into play.
  paths:
    seen_by: nobody
    about: Each round, one of the three paths with its number is turned up.
  battleground:
    about: Its points go to the attackers if any sword is left, and else to the defenders.
  field:
    look: fan
    about: The armies and characters that fight for the battleground.
  path:
    about: Its points go to the Free Peoples if every skull is cancelled.
  road:
    look: fan
    about: The characters on the path.
  taken:
    per: team
    about: The locations that this side has won.
  reserve:
    per: seat
    look: fan
    about: Cards that wait. From the round after they came, they can move for free.
  draw: {per: seat, seen_by: nobody, line: 2, label: Draw pile}
  hand: {per: seat, seen_by: owner, line: 2}
  cycle:
    per: seat
    seen_by: nobody
    line: 2
    label: Cycled
    about: These cards are shuffled to replace an empty draw pile.
  out:
    per: seat
    line: 2
    label: Eliminated
    about: These cards are gone for good.

counters:
  corruption: 0
  ring: {per: seat, start: 1}
  starter: {holds: seat, start: 0}
  passes: 0
  cycled: {per: seat}
  finished: false
  uncancelled: 0                  # the attack icons that are left in this combat
  shields: {per: card}            # counted before any card leaves
  arrived: {per: card}            # the round in which it was played
  used: {per: card}               # the round in which its action was used
  extra_attack: {per: card}       # these three last until the round ends
  extra_defence: {per: card}
  extra_path: {per: card}

define:
  decks: [frodo, "'witch-king'", aragorn, saruman]
  in_play: cards(field, road, everybody.reserve)
  is_unit(card): card.type in [army, character]
  bearer(item_card): where(item_card.below, it.type != item).last
  items(card): >
    [other for other in card.above if other.type == item and other.bearer == card]
    if card.type == character and card in [field, road] + everybody.reserve else []
  with_items(card): card + items(card)
  units(place, who): where(place, is_unit(it) and it.owner.side == who)
  leader(who): seat(0 if who == free else 1)
  other_side(who): shadow if who == free else free
  defending: site.defender
  admits(card): site and card.faction in site.factions
  may_walk(card): card.type == character and path and path.top.number in card.paths
  may_go(card, place): place == reserve or (admits(card) if place == field else may_walk(card))
  forsakable: reserve + hand

  # Each army is led by one character of its faction: those with the most leadership, and of equals the first to arrive.
  leadership(card): sum(with_items(card), it.lead_defence if card.owner.side == defending else it.lead_attack)
  kin(card, kind): where(field, it.type == kind and it.faction == card.faction and it.owner.side == card.owner.side)
  leads(card): card.type == character and card in sorted(kin(card, character), -leadership(it))[:kin(card, army).size]
  led(card): leadership(card) if leadership(card) and leads(card) else 0
  icons(card): >
    max(0, sum(with_items(card), it.path)) if card in road
    else max(0, led(card) + sum(with_items(card), it.defence if card.owner.side == defending else it.attack))
  force(place, who): sum(units(place, who), icons)
  site: battleground.top
  location_of(place): site if place == field else path.top
  defenders_of(place): defending if place == field else free
  margin(place): force(place, other_side(defenders_of(place))) - max(0, location_of(place).defence) - force(place, defenders_of(place))
  shielded(place): where(units(place, defenders_of(place)), it.shields > 0)
  fighting_at: field if site else road
  side_score: sum(taken.points) + (corruption if side == shadow else 0) + (sum(team.ring) if finished else 0)
  lead: side_score - (me + 1).side_score

  # What abilities can say: cards, conditions and counts. `this` is the card that has the ability.
  friendly_armies_here(this):
    is: where(units(this.zone, side), it.type == army) if this in [field, road] else []
    says: each friendly army here
  enemy_army:
    is: where(units(field, other_side(side)), it.type == army)
    says: an enemy army at the battleground
  behind:
    is: lead < 0
    says: your side is behind

procedures:
  refill:
    - if: draw.empty and cycle
      then:
        - move: {cards: cycle, to: draw}
        - shuffle: draw
  take_top(place):
    - refill
    - move: {from: draw, to: place}
    - refill
  pay_for_play:
    - if: hand
      then:
        - ask: {for: cycle, prompt: Cycle a card to pay for your play}
      else:
        - forsake_one('With no card left to cycle, pay for your play')
  forsake_one(why):
    - ask:
        for: [forsake, forsake_top]
        prompt: "{why}: forsake a card of your hand or reserve, or the top of your draw pile"
        if_unable: []
  after_playing(card):
    - set: {card.arrived: round, card.extra_attack: 0, card.extra_defence: 0, card.extra_path: 0}
    - pay_for_play
    - announce: {moment: played, card: card}
  location_step:
    - let: {deck_in_use: battlegrounds if battlegrounds else (me + 1).battlegrounds}
    - if: finding == random
      then:
        - move: {from: deck_in_use, to: battleground}
      else:
        - show: everybody.battlegrounds
        - ask: {for: choose, prompt: Choose this round's battleground, if_unable: []}
    - move: {card: "random(where(paths, it.number == round))", to: path}
    - announce: round_begins
  action_step:
    - set: {passes: 0}
    - while: passes < 4
      do:
        - let: {before: passes}
        - ask:
            for: [deploy, equip, event, move, cycle, winnow, use, ring, pass]
            who: turn
            prompt: Take an action, or pass
        - set: {passes: passes if passes > before else 0, turn: turn + 1}
  fight(place):
    - announce: {moment: combat, card: location_of(place)}
    - let: {attackers: "units(place, other_side(defenders_of(place)))", defenders: "units(place, defenders_of(place))"}
    - for: card in defenders
      do:
        - set: {card.shields: icons(card)}
    - let: {blows: "sum(attackers, icons)"}
    - set:
        uncancelled: max(0, blows - max(0, location_of(place).defence))
    - if: blows
      say:
        text: "{location_of(place)}: {plural(blows, 'sword' if place == field else 'skull')}, and its own shields leave {uncancelled}"
        about: attackers + location_of(place)
        hold: 1.8
    - while: uncancelled and shielded(place)
      do:
        - if: sum(shielded(place).shields) <= uncancelled
          then:
            - fall(shielded(place).first)
          else:
            - ask:
                for: lose
                who: leader(defenders_of(place))
                prompt: Choose a defender to eliminate, to cancel {plural(uncancelled, 'more icon')}
    - eliminate(units(place, other_side(defenders_of(place))))
    - cycle_cards(units(place, defenders_of(place)))
  fall(card):
    - set:
        uncancelled: max(0, uncancelled - card.shields)
    - say: {text: "{card} falls, which leaves {uncancelled}", about: card, hold: 1.1}
    - eliminate(card)
  win(location, who):
    - say: {text: "{'The Free Peoples win' if who == free else 'The Shadow wins'} {location}", about: location, hold: 1.5}
    - move: {card: location, to: leader(who).taken}
    - as: leader(who)
      do:
        - announce: {moment: location_won, card: location}
  combat_step:
    - if: site
      then:
        - fight(field)
        - win(site, other_side(defending) if uncancelled else defending)
    - if: path
      then:
        - fight(road)
        - if: uncancelled
          then:
            - say: {text: "The Shadow gains {uncancelled} corruption", about: path, hold: 1.5}
            - add: {corruption: uncancelled}
            - move: {cards: path, to: box}
          else:
            - win(path.top, free)

  # What abilities can do.
  draw_cards(count):
    says: draw {'a card' if count == 1 else plural(count, 'card')}
    do:
      - for: each in numbers(1, count)
        do:
          - take_top(hand)
  eliminate(chosen):
    says: eliminate {chosen}
    do:
      - for: card in chosen
        do:
          - for: one in with_items(card)
            do:
              - move: {card: one, to: one.owner.out}
          - announce: {moment: eliminated, card: card}
  cycle_cards(chosen):
    says: cycle {chosen}
    do:
      - for: card in chosen
        do:
          - for: one in with_items(card)
            do:
              - move: {card: one, to: one.owner.cycle}
  forsake_a_card(this):
    says: forsake a card
    possible: forsakable or draw or cycle
    do:
      - forsake_one(this.name)

abilities:
  in_play: in_play + battleground + path
  controller: this.owner if this.owner else leader(this.defender) if this.defender else starter
  triggers:
    played: {moment: played, if: card == this, says: When played}
    action: {moment: action_used, if: card == this, says: "Action, once a round:", chosen: true}
    revealed: {moment: round_begins, if: "this in [battleground, path]", says: When this is turned up}
    combat: {moment: combat, if: "this == card or this in (field if card == site else road)", says: Before combat here}
    eliminated: {moment: eliminated, if: card == this, says: When this card is eliminated}
    won: {moment: location_won, if: card == this, says: When this is won}

modifiers:
  - {change: attack, by: card.extra_attack}
  - {change: defence, by: card.extra_defence}
  - {change: path, by: card.extra_path}

deal:
  - if: finding == random
    shuffle: everybody.battlegrounds
  - each_player:
      - shuffle: draw
      - draw_cards(7)
  - ask:
      for: cycle
      who: where(everybody, it.cycled < 2 and it.hand)
      until: false
      prompt: Cycle {plural(2 - cycled, 'card')} from your opening hand
  - location_step

play:
  - set: {starter: turn}
  - action_step
  - combat_step
  - set: {finished: round >= rounds}
  - end_game: finished or abs(lead) >= 10
  - each_player:
      - draw_cards(3 if side == free else 4)
  - set: {in_play.extra_attack: 0, in_play.extra_defence: 0, in_play.extra_path: 0}
  - add: {round: 1}
  - set: {starter: starter + 1, turn: starter}
  - location_step

actions:
  choose:
    takes:
      card:
        one_of: battlegrounds if battlegrounds else (me + 1).battlegrounds
        else: Choose from your side's battlegrounds, or from the other side's if yours are gone.
    to: battleground
    log: "{me} chooses {card}"
  deploy:
    verb: play
    takes:
      card: &held {one_of: hand, else: You do not hold that card.}
      to: {one_of: [field, road, reserve], else: "A card is played to the battleground, the path or your reserve."}
    needs:
      - that: is_unit(card)
        else: "{'An item goes on a character' if card.type == item else 'An event goes to your eliminated pile'}."
      - that: may_go(card, to)
        else: "{'This battleground does not admit its faction' if to == field else 'Only a character that has the number of this path may walk it'}."
    log: "{me} plays {card} to the {to}"
    do:
      - after_playing(card)
  equip:
    verb: play
    takes:
      card: *held
      holder: {one_of: "cards(team.reserve, field, road)", else: That character is not in play on your side.}
    needs:
      - that: card.type == item
        else: Only an item is played on another card.
      - that: holder.type == character and holder.owner.side == side
        else: An item goes on a character of your side.
      - that: holder.faction in card.bearers
        else: "{holder} cannot bear {card}."
    log: "{me} gives {card} to {holder}"
    do:
      - move: {card: card, to: holder.zone, position: "with_items(holder).last.below.size + 1"}
      - after_playing(card)
  event:
    verb: play
    takes: {card: *held}
    to: out
    needs:
      - that: card.type == event
        else: Only an event is played without a place.
    log: "{me} plays {card}"
    do:
      - say: {text: "{me} plays {card}", about: card, hold: 0.8}
      - after_playing(card)
  move:
    takes:
      card: {one_of: reserve, else: Only a card in your reserve can move.}
      place: {one_of: [field, road], else: A card moves to the battleground or the path.}
    needs:
      - that: is_unit(card)
        else: An item moves with its bearer.
      - that: card.arrived != round
        else: A card cannot move in the round in which it was played.
      - that: may_go(card, place)
        else: "{'This battleground does not admit its faction' if place == field else 'Only a character that has the number of this path may walk it'}."
    log: "{me} moves {card} to the {place}"
    do:
      - move: {cards: with_items(card), to: place}
      - announce: {moment: moved, card: card}
  cycle:
    takes: {card: *held}
    to: cycle
    log: "{me} cycles a card"
    do:
      - add: {cycled: 1}
  winnow:
    about: Eliminates two cards from your hand, and draws one.
    takes:
      two: {cards: hand, count: 2}
    log: "{me} winnows {two}"
    do:
      - move: {cards: two, to: out}
      - draw_cards(1)
  use:
    takes:
      card: {one_of: "where(in_play, it.abilities and it.owner == me)", else: That is not one of your cards in play with an action.}
    needs:
      - that: card.used != round
        else: "{card} has been used in this round."
      - that: usable(card, action)
        else: "{card} has no action that can be used now."
    log: "{me} uses {card}"
    do:
      - set: {card.used: round}
      - announce: {moment: action_used, card: card}
  ring:
    label: Spend ring
    about: Draws two cards. A ring that is never spent is worth a point at the end.
    needs:
      - that: ring
        else: You have spent your ring.
    log: "{me} spends a ring"
    do:
      - set: {ring: 0}
      - draw_cards(2)
  pass:
    about: The action step ends when all four have passed in a row.
    needs:
      - that: hand.size <= 2 or all(opponents, it.hand.size > hand.size)
        else: You may pass only with two cards or fewer, or with fewer than each opponent.
    do:
      - add: {passes: 1}
  forsake:
    takes:
      card: {one_of: forsakable, else: Forsake a card of your hand or your reserve.}
    gesture: {to: out}
    log: "{me} forsakes {card}"
    do:
      - eliminate(card)
  forsake_top:
    verb: forsake
    takes:
      pile: {one_of: [draw], else: Only your own draw pile's top card can be forsaken.}
    needs:
      - that: draw or cycle
        else: Your draw pile is empty.
    gesture: {from: draw, to: out}
    log: "{me} forsakes the top of the draw pile"
    do:
      - take_top(out)
  lose:
    takes:
      card: {one_of: shielded(fighting_at), else: Choose a defending army or character that has a shield.}
    log: "{me} gives up {card}"
    do:
      - fall(card)

scoring:
  score: side_score
  winners: lead > 0 or (lead == 0 and side == shadow)
  verdict:
    - "{'The Free Peoples prevail' if lead > 0 else 'The Shadow prevails'}{', by a lead of ten' if not finished else ''}."

display:
  - {label: Round, text: "{round}", track: "numbers(1, rounds)"}
  - {label: Turn order, text: "{turn}", track: seats_from(starter)}
  - {label: Corruption, text: "{corruption}"}
  - {text: Ring, per: seat, if: ring}
  - at: [field, road]
    if: location_of(pile)
    text: >-
      {plural(force(pile, other_side(defenders_of(pile))), 'sword' if pile == field else 'skull')}
      against {max(0, location_of(pile).defence)} + {plural(force(pile, defenders_of(pile)), 'shield')}:
      {'breaks through' if margin(pile) > 0 else 'holds'}

hints:
  deploy: 5 if to != reserve else 3
  equip: 3
  event: 3
  move: 6
  cycle: 1
  pass: 2

rules: |
  The Free Peoples (Frodo and Aragorn) face the Shadow (the Witch-king and Saruman) over nine rounds. The rules follow Ian Brody's boxed game; the cards are an unofficial set of our own. Everybody starts with seven cards, and cycles two.

  # Words
  - Cycle a card: put it on its owner's cycle pile, which is shuffled to replace an empty draw pile.
  - Eliminate a card: it is gone for good.
  - Forsake: eliminate a card from your hand or reserve, or the top card of your draw pile.

  # 1. Locations
  The starting player chooses a battleground, and a path with the round's number is turned up.

  # 2. Actions
  Take one action or pass, until all four have passed in a row. You may pass only with two cards or fewer, or with fewer than each opponent.
  - Play a card, then cycle another to pay for it; with no other, forsake. Armies and characters go to your reserve, or to a battleground that admits their faction. A character may go to a path whose number it has. An item goes on a character that can bear it. An event acts and is gone.
  - Move an army or character from your reserve, for free, but not in the round it was played.
  - Cycle a card. Or winnow: eliminate two cards from your hand, and draw one.
  - Use an action on one of your cards in play, or spend your ring to draw two cards.

  # 3. Combat
  First the battleground, then the path, where the Shadow always attacks. The location's own shields cancel attack icons. The defenders cancel the rest by eliminating cards that have shields. Then all attackers are eliminated, and the other defenders are cycled.
  - A character's leadership counts only if an army of its faction is there to be led, one leader to an army.
  - The attackers win a battleground if any sword is left, and otherwise the defenders do.
  - The Free Peoples win a path if no skull is left. Otherwise the Shadow scores one corruption for each.

  # 4. Victory
  A side that leads by 10 wins at once. Otherwise each Free Peoples player draws three cards, and each Shadow player four. After the last round each unspent ring is a point, and the higher score wins. The Shadow wins a tie.
