"""Card abilities: what each kind does, the words written for it, and card files as people type them."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from game import KibitzError, load
from game.bots.levels import make_bot
from game.bots.turns import next_move
from game.records import parse_records, replay

GAME = "war-of-the-ring"
CONFIGS = Path(__file__).parents[2] / "configs"
DEFINITION, SET = (
    yaml.load((folder / f"{GAME}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    for folder in (CONFIGS, CONFIGS / "sets")
)
LOCATIONS = SET["battlegrounds"] | SET["paths"]
CARDS = SET["cards"] | LOCATIONS
DECKS = {"frodo": "rohan", "witch-king": "mordor", "aragorn": "elf", "saruman": "isengard"}
COMBAT = "0 pass, 1 pass, 2 pass, 3 pass"

# The card on trial, the position, the moves, and what must then hold. See `trial_set` and `facts`.
TRIALS = [
    ("second-breakfast", "corruption: 3", "0 play", {"corruption": 2, "#hand.0": 2}),
    ("merry", "", "0 play reserve", {"#hand.2": 1}),
    ("white-council", "ring.2: 0", "2 play", {"ring.2": 1, "#hand.2": 4}),
    ("orc-rabble", "", "1 play field", {"reserve.1": "a1"}),
    ("orc-rabble", "draw.1: a1 c1", "1 play field", {"reserve.1": "", "hand.1": "c1"}),
    ("pippin", "", "0 play reserve", {"shown.2": "hand.1 hand.3", "shown.1": ""}),
    ("honeyed-voice", "hand.0: a0; hand.2: a2", "3 play, 0 cycle a0, 2 cycle a2", {"cycle.0": "a0", "cycle.2": "a2"}),
    ("mouth-of-sauron", "reserve.2: c2", "1 play field, 2 forsake c2, 0 forsake draw", {"out.0": "a0", "out.2": "c2"}),
    ("dunlendings", "", "3 play field", {"out.0": "a0", "out.2": "a2"}),
    ("lidless-eye", "", "1 play", {"corruption": 1}),
    ("boromir", "", "2 play road", {"corruption": 1}),
    ("bruinen-flood", "road: c1 fell-beast c3", "2 play, 2 target c1", {"road": "c3", "out.1": "c1 fell-beast"}),
    ("snowstorm", "reserve.0: c0 a0", "3 play", {"reserve.0": "a0", "cycle.0": "c0"}),
    ("ugluk", "reserve.0: c0 sting", "3 play road", {"reserve.0": "c0", "cycle.0": "sting"}),
    ("corsairs", "reserve.0: c0 a0", "3 play field, 3 option first, 3 forsake draw", {"cycle.0": "a0", "out.3": "a3"}),
    ("corsairs", "reserve.0: a0", "3 play field, 3 option second", {"reserve.0": "a0", "out.3": ""}),
    ("oathbreakers", "field: a1; corruption: 1", "2 play reserve, 2 option first, 2 forsake draw", {"out.1": "a1"}),
    ("dawnless-day", "field: a0; corruption: 1", "1 play, 1 option first", {"out.0": "a0", "corruption": 0}),
    ("ring-lust", "road: c3", "3 play, 3 option first", {"ring.3": 0, "journey": (6, 2, 0)}),
    ("gandalf-white", "field: c1; round: 5", "0 play field", {"reserve.1": "c1", "can move c1": False}),
    ("eagles", "out.0: a0 c0", "0 play", {"reserve.0": "c0"}),
    ("healing-houses", "out.2: a2 c2", "2 play", {"hand.2": "a2"}),
    ("dawn-charge", "reserve.0: a0 c0", "0 play", {"field": "a0", "reserve.0": "c0"}),
    ("outriders", "", "0 play reserve, 1 pass, 2 pass, 3 pass, 0 move outriders field", {"field": "outriders"}),
    ("war-drums", "field: a1", "3 play", {"battle": (5, 2, 0)}),
    ("shield-wall", "field: a0", "2 play", {"battle": (0, 2, 5)}),
    ("sting", "road: c0 c1", "0 play c0", {"journey": (1, 2, 2)}),
    ("blasting-fire", "", "3 play", {"battle": (0, 0, 0)}),
    ("khamul", "", "1 play road", {"journey": (2, 1, 0)}),
    ("short-cut", "paths: woody-end bree", "0 play", {"path": "woody-end", "journey": (0, 4, 0)}),
    ("fireworks", "", "0 play, 0 option first", {"journey": (0, 4, 0), "#hand.0": 0}),
    ("fireworks", "", "0 play, 0 option second", {"journey": (0, 2, 0), "#hand.0": 3}),
    ("erebor-masons", "reserve.0: it", "0 use it, 1 pass, 2 pass, 3 pass", {"battle": (0, 3, 0), "can use": False}),
    ("legolas", "field: it a1; hand.2: a2", "2 use it, 2 cycle a2", {"reserve.1": "a1", "cycle.2": "a2"}),
    ("galadriel", "reserve.2: it; corruption: 2", "2 use it, 2 forsake draw", {"corruption": 1, "out.2": "a2"}),
    ("wormtongue", "reserve.3: it; reserve.0: a0", "3 use it", {"turn": 0, "can move a0": False}),
    ("mark-riders", "battleground: orthanc; reserve.0: it", "0 move it field", {"battle": (3, 2, 0)}),
    ("saruman-white", "reserve.3: it; hand.3: war-drums a3", "3 play war-drums, 3 cycle a3", {"#hand.3": 1}),
    ("eowyn", "field: it c1 a1", COMBAT, {"taken.free": "hill lane", "cycle.0": "eowyn"}),
    ("citadel-guard", "field: it", COMBAT, {"reserve.2": "citadel-guard"}),
    ("faramir", "road: it", COMBAT, {"hand.2": "a2 a2 a2 faramir"}),
    ("gandalf-grey", "road: it c1 c3", COMBAT, {"#hand.0": 5}),
    ("wood-elves", "hand.2: it a2", "2 winnow it a2", {"#hand.0": 1}),
    ("gandalf-grey", "draw.0: a0 a0 it; hand.0: a0", "0 play a0 field, 0 forsake draw", {"#hand.0": 2}),
    ("anduril", "field: c2 it a1 a1", COMBAT, {"out.2": "c2", "cycle.2": "anduril"}),
    ("elessar", "reserve.2: it", COMBAT, {"#hand.2": 4}),
    ("shagrat", "reserve.1: it; road: c1 c3", COMBAT, {"#hand.1": 5}),
    ("bilbo", "reserve.0: it; out.0: sting", COMBAT, {"hand.0": "a0 a0 a0 sting"}),
    ("rivendell", "battlegrounds.shadow: it", f"{COMBAT}, 1 choose it", {"#hand.0": 4, "#hand.1": 4, "#hand.2": 4}),
    ("caradhras", "paths: it; round: 3", f"{COMBAT}, 0 forsake draw, 2 forsake draw", {"out.0": "a0", "out.2": "a2"}),
    ("osgiliath", "battleground: it; field: a1 a3", COMBAT, {"#hand.0": 3, "#hand.1": 5, "#hand.3": 5}),
    ("mount-doom", "path: it; corruption: 6", COMBAT, {"corruption": 7}),
    ("gothmog", "field: it a1 a3; taken.free: erebor", "", {"battle": (8, 2, 0)}),
    ("witch-king-angmar", "field: it a0 a2 c0", "", {"battle": (2, 2, 4)}),
    ("samwise", "road: it c0 c2 c1", "", {"journey": (2, 2, 8)}),
    ("grond", "field: it", "", {"battle": (2, 0, 0)}),
    ("helms-deep", "battleground: it; field: a0 a2 c0", "", {"battle": (0, 2, 7)}),
    ("weathertop", "path: it; road: c1 c3", "", {"journey": (5, 2, 0)}),
    ("gorgoroth-horde", "field: it a1 a3 a0", "", {"battle": (8, 2, 2)}),
    ("gimli", "battleground: orthanc; field: it a1 c3", "", {"battle": (4, 2, 4)}),
    ("morgul-host", "field: it; corruption: 9", "", {"battle": (4, 2, 0)}),
    ("serpent-lord", "field: it palantir", "", {"battle": (3, 2, 0)}),
    ("black-rider", "road: it c0", "", {"journey": (3, 2, 2)}),
    ("glorfindel", "road: it c1 c3", "", {"journey": (4, 2, 3)}),
    ("galadhrim", "field: it", "", {"battle": (0, 2, 3)}),
]

# The same, where the ability must not act.
IDLE = [
    ("boromir", "", "2 play reserve", {"corruption": 0}),
    ("oathbreakers", "field: a1", "2 play reserve", {"turn": 3, "field": "a1"}),
    ("dawnless-day", "field: a0", "1 play", {"turn": 2, "field": "a0"}),
    ("bruinen-flood", "road: c0", "2 play", {"turn": 3, "road": "c0"}),
    ("gandalf-white", "field: c1; round: 4", "0 play reserve", {"field": "c1"}),
    ("black-rider", "road: it c3", "", {"journey": (4, 2, 0)}),
    ("galadhrim", "field: it; ring.2: 0", "", {"battle": (0, 2, 2)}),
    ("witch-king-angmar", "reserve.1: it; field: a0", "", {"battle": (0, 2, 2)}),
    ("elessar", "reserve.2: it; field: a1 a3", COMBAT, {"#hand.2": 3}),
    ("pippin", "", "0 play reserve, 1 pass, 2 pass, 3 pass, 0 pass", {"shown.0": ""}),
]


def trial_set(with_abilities):
    """The built-in abilities on even numbers, so that tuning the set breaks no test: every icon and shield is 2.

    Seat N also has a plain army aN and a plain character cN, and `hill` and `lane` are plain locations.
    """
    factions = [*{card["faction"] for card in SET["cards"].values()}]
    cards = {name: dict(section) for name, section in SET.items() if name != "format"}
    cards["battlegrounds"]["hill"] = {"deck": "free", "defender": "free"}
    cards["paths"]["lane"] = {"number": 1}
    for seat, (deck, faction) in enumerate(DECKS.items()):
        for kind in ("army", "character"):
            cards["cards"][f"{kind[0]}{seat}"] = {"deck": deck, "faction": faction, "type": kind, "copies": 12}
    kept = {"deck", "faction", "type", "copies", "defender", "number"} | ({"abilities"} if with_abilities else set())
    unit = {"attack": 2, "defence": 2, "path": 2, "paths": [1]}
    numbers = {"army": unit, "character": unit, "item": {"bearers": factions}, "event": {}}
    numbers[None] = {"defence": 2, "points": 1, "factions": factions}
    for section in cards.values():
        for name, card in section.items():
            section[name] = {key: card[key] for key in card.keys() & kept} | numbers[card.get("type")]
    return yaml.safe_dump(cards)


def trial_record(card, spot, moves):
    """`it` is the card. A first move `N play PLACE` plays it from the hand, and pays for it."""
    spot, moves = (re.sub(r"\bit\b", card, text) for text in (spot, moves))
    moves = moves.split(", ") if moves else []
    turn = int(moves[0][0]) if moves else 0
    zones = {"battleground": ["hill"], "path": ["lane"]} | {f"draw.{seat}": [f"a{seat}"] * 7 for seat in range(4)}
    counters = {}
    for name, value in (part.split(": ") for part in spot.split("; ") if part):
        (counters if value.isdigit() else zones)[name] = value if value.isdigit() else value.split()
    if card not in spot:
        zones[f"hand.{turn}"] = [card, f"a{turn}"]
        moves[:1] = [moves[0].replace("play", f"play {card}"), f"{turn} cycle a{turn}"]
    position = {"turn": turn, "zones": zones, "counters": counters}
    return {"game": GAME, "options": {"cards": "trial.yaml"}, "position": position, "moves": moves}


def facts(state, wanted):
    """Zones, their sizes (#), counters, hands shown to a seat, moves that can be made, and the two combats' sums."""
    report = state.report()
    found = {"turn": state.turn, **report["counters"]}
    for name, cards in report["zones"].items():
        found |= {name: " ".join(sorted(cards)), f"#{name}": len(cards)}
    for badge in state.view(None).badges:
        if name := {"field": "battle", "road": "journey"}.get(badge.zone):
            found[name] = tuple(map(int, re.findall(r"\d+", badge.text)))
    found |= {f"shown.{seat}": " ".join(sorted(state.view(seat).shown)) for seat in range(4)}
    found |= {key: any(key[4:] in move for move in report["legal"]) for key in wanted if key.startswith("can ")}
    return {key: found[key] for key in wanted}


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    """What a trial leads to, with or without abilities."""
    trials, records = TRIALS + IDLE, {}
    for with_abilities in (True, False):
        folder = tmp_path_factory.mktemp("set")
        (folder / "trial.yaml").write_text(trial_set(with_abilities), encoding="utf-8")
        text = yaml.safe_dump_all(trial_record(*trial[:3]) for trial in trials)
        records[with_abilities] = list(parse_records(text, folder=folder))
    return lambda trial, with_abilities: facts(records[with_abilities][trials.index(trial)].replay(), trial[3])


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial[0])
def test_an_ability_has_its_effect_which_the_same_card_without_it_has_not(outcome, trial):
    assert outcome(trial, True) == trial[3]
    try:
        without = outcome(trial, False)
    except KibitzError:  # the moves answer a question that is never asked
        without = None
    assert without != trial[3]


@pytest.mark.parametrize("trial", IDLE, ids=lambda trial: trial[0])
def test_an_ability_waits_for_its_condition_its_cost_and_a_target(outcome, trial):
    assert outcome(trial, True) == trial[3]


def words_used(names):
    return set(re.findall(r"\w+", str([CARDS[name].get("abilities") for name in names])))


def phrases(section):
    return {
        name.split("(")[0] for name, each in DEFINITION[section].items() if isinstance(each, dict) and "says" in each
    }


def test_every_trigger_effect_and_phrase_is_on_a_card_on_trial_and_in_the_manual():
    vocabulary = phrases("procedures") | phrases("define") | set(DEFINITION["abilities"]["triggers"])
    manual = (CONFIGS.parent / "docs" / f"{GAME}.md").read_text(encoding="utf-8")
    assert vocabulary - words_used(trial[0] for trial in TRIALS) == set()
    assert vocabulary - set(re.findall(r"`(\w+)[`(]", manual)) == set()


def test_the_set_is_full_and_most_of_it_has_abilities_of_many_kinds():
    cards = [card for card in SET["cards"].values() for _ in range(int(card.get("copies", 1)))]
    assert Counter(card["deck"] for card in cards) == dict.fromkeys(DECKS, 30)
    assert Counter(card["deck"] for card in SET["battlegrounds"].values()) == {"free": 7, "shadow": 7}
    assert Counter(int(card["number"]) for card in SET["paths"].values()) == dict.fromkeys(range(1, 10), 3)
    assert sum("abilities" in card for card in cards) >= 80
    assert sum("abilities" in card for card in LOCATIONS.values()) >= len(LOCATIONS) / 2
    assert len(words_used(CARDS) & phrases("procedures")) >= 25
    assert not CARDS.keys() & DEFINITION["zones"].keys()


def faces(state):
    return {card.id: card.face for card in state.game.cards[1:]}


def test_every_ability_of_the_set_is_one_short_sentence():
    for name, face in faces(load(GAME).start()).items():
        count = len(CARDS[name].get("abilities", ()))
        for sentence in face.rules[len(face.rules) - count :]:
            assert re.fullmatch(r"[A-Z][^._{}\[\]]{15,125}\.", sentence), name


def card_file(folder, *lines, encoding="utf-8"):
    """A game with a card file whose card `odd` ends in these lines, from line 7 on."""
    path = folder / "mine.yaml"
    head = ["cards:", "  odd:", "    deck: frodo", "    faction: rohan", "    type: army", "    copies: 9"]
    path.write_text("\n".join([*head, *(f"    {line}" for line in lines), ""]), encoding=encoding)
    return load(GAME).start(options={"cards": str(path)})


def test_an_abilitys_text_is_written_from_the_ability(tmp_path):
    texts = {
        "{on: played, do: [draw_cards(1)]}": "When played, draw a card.",
        "{on: played, do: [draw_cards(2)]}": "When played, draw 2 cards.",
        "{on: played, target: enemy_army, cost: forsake_a_card, do: [eliminate(target)]}": (
            "When played, you may forsake a card to eliminate an enemy army at the battleground."
        ),
        "{on: action, if: behind and ring_kept, cost: spend_ring, do: [corrupt(2)]}": (
            "Action, once a round: If your side is behind and you have your ring, spend your ring to add 2 corruption."
        ),
        "{on: moved, target: enemy_walker, choose: [eliminate(target), cycle_cards(target)]}": (
            "When moved, choose one: eliminate an enemy on the path; or cycle it."
        ),
        "{change: attack, by: 1, for: friendly_armies_here, if: behind}": (
            "Each friendly army here gets +1 sword while your side is behind."
        ),
        "{change: defence, by: -2, per: enemy_here}": "This card gets −2 shields for each enemy here.",
        "{change: path, by: 1, for: characters_of(dunedain)}": "Each Dúnedain character here gets +1 path icon.",
    }
    state = card_file(tmp_path, "abilities:", *(f"  - {ability}" for ability in texts))
    assert faces(state)["odd"].rules == tuple(texts.values())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("atack: 2", "attack"),
        ("attack: many", "number"),
        ("bearers: [rohann]", "rohan"),
        ("abilities: [{on: playd, do: [draw_cards(1)]}]", "played"),
        ("abilities: [{on: played, do: [draw_crads(1)]}]", "draw_cards"),
        ("abilities: [{on: played, do: [draw_cards]}]", "draw_cards(count)"),
        ("abilities: [{on: played, do: [eliminate(target)]}]", "target"),
        ("abilities: [{on: played, do: [draw_cards(this)]}]", "number"),
        ("abilities: [{on: played, do: [add_swords(this, 1)]}]", "quotes"),
        ("abilities: [{on: played, if: lead > 2, do: [muster]}]", "words"),
        ("abilities: [{on: played}]", "`do`"),
        ("abilities: [{change: atack, by: 1}]", "attack"),
        ("abilities: [{change: attack, by: 1, for: armies_of(rohann)}]", "rohan"),
        ("abilities: [{on: played, do: [eliminate(enemy_army)]}]", "belongs in `target`"),
        ("abilities: [{change: attack, by: 1, for: enemy_army}]", "belongs in `target`"),
        ("abilities: [{on: played, target: companions, do: [eliminate(target)]}]", "one card"),
    ],
)
def test_a_mistake_in_a_card_file_names_the_card_the_line_and_the_cause(tmp_path, line, cause):
    with pytest.raises(KibitzError) as caught:
        card_file(tmp_path, line)
    place, _, message = str(caught.value).partition("Card 'odd': ")
    assert re.search(r"mine\.yaml:7\b", place)
    assert cause in message


def test_a_loop_of_abilities_stops_with_a_message(tmp_path):
    state = card_file(tmp_path, "abilities: [{on: eliminated, do: [eliminate(this)]}]")
    state.apply("0 cycle odd")
    state.apply("0 cycle odd")
    with pytest.raises(KibitzError, match=r"mine\.yaml:7\b.*go round for ever"):
        state.apply("0 winnow odd odd")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_accents_braces_and_markup_on_a_card_stay_text(tmp_path, encoding):
    name, text = "Éo {me} <b>%s</b>", "{round} **Dûn** {0} }{ \\n &amp;"
    ability = "abilities: [{on: played, may: true, do: [draw_cards(1)]}]"
    state = card_file(tmp_path, f"name: '{name}'", f"text: '{text}'", ability, encoding=encoding)
    for move in ("cycle odd", "cycle odd", "play odd reserve", "cycle odd"):
        state.apply(f"0 {move}")
    assert (faces(state)["odd"].title, faces(state)["odd"].text) == (name, text)
    assert state.view(0).prompt == f"{name}: draw a card?"


def test_a_record_with_its_own_card_file_replays_without_the_file(tmp_path):
    state = card_file(tmp_path, "abilities: [{on: played, do: [corrupt(2)]}]")
    for move in ("cycle odd", "cycle odd", "play odd reserve", "cycle odd"):
        state.apply(f"0 {move}")
    record = state.record()
    (tmp_path / "mine.yaml").unlink()
    assert replay(record).report() == state.report()
    assert state.scores == [0, 2, 0, 2]


@pytest.mark.parametrize("seed", range(4))
def test_hints_beat_random_play_on_either_side(seed):
    state = load(GAME).start(seed=seed)
    bots = [make_bot("normal" if seat % 2 == seed % 2 else "random", seat) for seat in range(4)]
    while not state.over:
        state.apply(next_move(state, bots))
    assert seed % 2 in state.winners
