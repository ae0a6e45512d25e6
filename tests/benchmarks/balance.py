"""How even the built-in War of the Ring set is: who wins among bots, and how often each card comes into play.

Run from the project's root: python -m tests.benchmarks.balance [--games 1000] [--bots normal easy]
With two levels, they change sides from one game to the next.
"""

import argparse
import statistics
from collections import Counter

from game import load
from game.bots.levels import make_bot
from game.bots.turns import next_move

PLAYS = ("deploy", "equip", "event")


def play(rules, seed, levels):
    """One game, with a level for each side: its last view, and the ids of the cards played and the locations met."""
    state = rules.start(players=4, seed=seed)
    bots = [make_bot(levels[seat % 2], seed * 4 + seat) for seat in range(4)]
    played, last_round = set(), 0
    while not state.over:
        move = next_move(state, bots)
        if move.action.spec.name in PLAYS:
            played.add(str(move).split("play ")[1].split()[0])
        if move.action.spec.name == "pass" and (view := state.view(None)).round > last_round:
            played.update(seen.card.id for zone in ("battleground", "path") for seen in view.zones[zone])
            last_round = view.round
        state.apply(move)
    return state.view(None), played


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--bots", nargs=2, default=["normal", "normal"], metavar="LEVEL")
    given = parser.parse_args()
    rules, games = load("war-of-the-ring"), given.games
    played = Counter({card.id: 0 for card in rules.start(players=4).game.cards[1:]})
    ends, first_level_wins = [], 0
    for seed in range(given.first_seed, given.first_seed + games):
        view, cards = play(rules, seed, given.bots[::-1] if seed % 2 else given.bots)
        played.update(cards)
        ends.append(view)
        first_level_wins += seed % 2 in view.winners
    for seat, side in enumerate(("Free Peoples", "Shadow")):
        wins, score = sum(seat in end.winners for end in ends), statistics.mean(end.scores[seat] for end in ends)
        print(f"{side}: {wins} of {games} games ({wins / games:.1%}), mean score {score:.1f}")
    if len(set(given.bots)) > 1:
        print(f"{given.bots[0]} beats {given.bots[1]} in {first_level_wins / games:.1%}")
    print("Games by last round:", dict(sorted(Counter(end.round for end in ends).items())))
    print(f"Played: {sum(map(bool, played.values()))} of {len(played)} different cards")
    print("In the fewest games:", ", ".join(f"{card} {count}" for card, count in played.most_common()[:-13:-1]))


if __name__ == "__main__":
    main()
