"""Play seeded games of a definition, and find what only play can show."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from game.authoring.mending import trails
from game.authoring.mistakes import Setup
from game.authoring.reach import out_of_reach
from game.authoring.shortages import Shortage, watched
from game.bots import make_bot, next_move, simulation
from game.engine.changes import MOVED, Change
from game.engine.errors import DefinitionError, IllegalMove, KibitzError, Place
from game.engine.library.basics import plural
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.program import ROUND, Game
from game.engine.state import State
from game.language.rules import rules_of
from game.language.source.nodes import Node

MOST_MOVES = 50_000  # a game that is still going then is taken never to end
WILD_MOVES = 400  # after so many, most moves follow the hints, since chance alone can take very long
GLIMPSE = 300  # moves that are played of each set-up that is not played to its end
USUAL_MOVES = 3000  # more games are played until there have been so many moves,
HUNTING_MOVES = 40_000  # or so many while some action has never been possible
MOST_GAMES = 1000
MOST_SECONDS = 60  # of the processor's time, so that a busy computer tries no less
BOT_MOVES = 1500  # bots start games until they have made so many moves
MOST_RETURNS = 100  # bots that come back to one position so often are taken to go round for ever
SHOWN_MOVES = 500  # in the record of a game that never ends
_LOOK_EVERY = 97  # moves between looks at what the table would show


@dataclass(frozen=True)
class Finding:
    """Something that went wrong in play, and a record that shows it."""

    kind: str
    error: DefinitionError
    record: str


@dataclass
class Trials:
    """The games that were played of one definition."""

    setups: Mapping[Setup, Game]
    seconds: float = MOST_SECONDS
    games: int = 0
    moves: int = 0
    hurried: bool = False  # whether time ran out first
    findings: dict[tuple[str, Place], Finding] = field(default_factory=dict)
    _possible: Counter[str] = field(default_factory=Counter)  # in how many positions each action was
    _shortages: list[Shortage] = field(default_factory=list)  # of the move in hand
    _written: dict[str, Node] = field(default_factory=dict)  # the actions
    _deadline: float = 0

    def run(self) -> list[Finding]:
        """Play, and return what was found."""
        usual, self._deadline = next(iter(self.setups.values())), time.process_time() + self.seconds
        written = self._written = rules_of(usual).sources.definition().entries()["actions"].entries()
        wanted = {name for name in written if not usual.actions[name].talk}
        for seed, (setup, most) in enumerate(self._schedule()):
            enough = self.moves >= (USUAL_MOVES if wanted <= self._possible.keys() or self.findings else HUNTING_MOVES)
            if self.hurried or (seed >= len(self.setups) and (enough or seed >= MOST_GAMES)):
                break
            self._play(setup, seed, most)
        cut_short = {kind for kind, _ in self.findings} & {"dead-end", "fault"}
        if not self.hurried and not cut_short and (never := wanted - self._possible.keys()):
            record = self._play(next(iter(self.setups)), 0, GLIMPSE).record()
            for name in (name for name in written if name in never):
                self._note("never-possible", written[name].key_error(self._why_never(usual, name)), record)
        if not cut_short and all(kind != "endless" for kind, _ in self.findings):
            self._let_bots_play()
        return list(self.findings.values())

    def _schedule(self) -> Iterator[tuple[Setup, int]]:
        """Each set-up in turn. The usual game and the presets are played out; of the others, the beginning."""
        for number, setup in enumerate(self.setups):
            played_out = (number == 0 or setup.preset) and all(kind != "endless" for kind, _ in self.findings)
            yield setup, MOST_MOVES if played_out else GLIMPSE
        for setup in cycle(self.setups):
            yield setup, GLIMPSE * 4

    def _play(self, setup: Setup, seed: int, most: int) -> State:
        state, chooser, move = State(self.setups[setup], seed), Random(seed), None
        self.games += 1
        self._shortages.clear()
        try:
            with watched(state.game, self._shortages.append):
                state.begin()
                self._note_shortages(state, setup, None, [])
                while not state.over and len(state.moves) < most and not self.hurried:
                    if not (move := self._choose(state, chooser)):
                        self._note_dead_end(state, setup)
                        return state
                    self._shortages[:] = self._empty_source(state, move)
                    self._note_shortages(state, setup, move, state.apply(move))
                    move = None
                    self.moves += 1
                    if self.moves % _LOOK_EVERY == 0 or len(state.moves) == 1:
                        _look(state, chooser)
                    self.hurried = time.process_time() > self._deadline
            _look(state, chooser)
        except (DefinitionError, IllegalMove) as error:
            self._note_fault(state, setup, move, error)
            return state
        if not state.over and len(state.moves) >= MOST_MOVES:
            self._note_endless(state, setup)
        return state

    def _choose(self, state: State, chooser: Random) -> Move | None:
        moves, timer = state.legal_moves(), state.next_timer
        for name, seat in {move.action.spec.name: move.seat for move in moves if move.action}.items():
            self._possible[name] += 1
            if self._possible[name].bit_count() <= 2:  # often at first, and then ever more seldom
                self._try_gestures(state, seat, name)
        if timer is not None and (not moves or chooser.random() < 0.02):
            return Move(state.game, -1, None, (), timer)
        sense = 0.9 if len(state.moves) > WILD_MOVES or state.seed % 2 else 0.05
        if moves and chooser.random() < sense:
            return max(chooser.sample(moves, min(len(moves), 40)), key=lambda move: _hint(state, move))
        return chooser.choice(moves) if moves else None

    def _try_gestures(self, state: State, seat: int, action: str) -> None:
        if action in self._written and (found := out_of_reach(state.view(seat), action)):
            cause = f"No gesture at the table makes the legal move '{found[0]}'. {found[1]}"
            self._note("no-gesture", self._written[action].key_error(cause), state.record())

    def _empty_source(self, state: State, move: Move) -> list[Shortage]:
        """An action that moves the top card of its `from` is legal even if there is none."""
        action = move.action
        if not action or any(each.kind in ("card", "cards", "groups") for each in action.spec.arguments):
            return []
        keys = self._written[action.spec.name].entries() if action.spec.name in self._written else {}
        if "from" not in keys or ("to" not in keys and all(each.name != "to" for each in action.spec.arguments)):
            return []
        with blamed_on_rules(state.game):
            source = action.route(state, move.seat, *move.values)[0]
        empty = source and not state.zones[source]
        return [Shortage(keys["from"].place, state.game.zone_specs[source].family, 1, 0, False)] if empty else []

    def _note_shortages(self, state: State, setup: Setup, move: Move | None, changes: list[Change]) -> None:
        """Rules may draw as far as a stock goes. But a deal that falls short, or a draw of nothing, is seldom meant."""
        for short in self._shortages:
            if short.dealing:
                cause = f"With {setup} the deal runs short: this wants {plural(short.wanted, 'card')}, "
                cause += f"and '{short.zone}' has {short.held}."
            elif (
                move and move.action and not any(change[0] == MOVED for change in changes) and self._is_own(move, short)
            ):
                cause = (
                    f"'{short.zone}' can be empty here: with {setup}, the move '{move}' is legal and draws nothing. "
                    f"Give the action a condition such as `that: not {short.zone}.empty`, or refill it first."
                )
            else:
                continue
            if ("empty", short.place) not in self.findings:
                self._note("empty", DefinitionError(short.place, cause), state.record())

    def _is_own(self, move: Move, short: Shortage) -> bool:
        """Whether the step that fell short is written in the move's action."""
        node = self._written.get(move.action.spec.name) if move.action else None
        places = (trail[-1].place for trail in trails(node)) if node else ()
        return any((each.file, each.line) == (short.place.file, short.place.line) for each in places)

    def _let_bots_play(self) -> None:
        """Chance gets out of a circle in which `normal` bots, who always make the best move, would stay."""
        usual, enough = next(iter(self.setups)), self.moves + BOT_MOVES
        setups = [each for each in self.setups if each.players == usual.players and not each.option]
        for seed, setup in enumerate(cycle(setups)):
            if self.hurried or self.moves >= enough or seed >= BOT_MOVES // 10 or not self._bots_finish(setup, seed):
                return

    def _bots_finish(self, setup: Setup, seed: int) -> bool:
        state, move = State(self.setups[setup], seed), None
        bots = [make_bot("normal", seed + seat) for seat in range(setup.players)]
        met: dict[int, list[int]] = {}  # after how many moves each position was
        self.games += 1
        try:
            state.begin()
            while not state.over and not self.hurried:
                times = met.setdefault(_position(state), [])
                times.append(len(state.moves))
                if len(times) >= MOST_RETURNS or len(state.moves) >= simulation.MOST_MOVES:
                    self._note_loop(state, setup, times)
                    return False
                if state.next_timer is None and not state.to_act:
                    self._note_dead_end(state, setup)
                    return False
                state.apply(move := next_move(state, bots))
                move = None
                self.moves += 1
                self.hurried = time.process_time() > self._deadline
        except (DefinitionError, IllegalMove) as error:
            self._note_fault(state, setup, move, error)
        return state.over

    def _note_loop(self, state: State, setup: Setup, times: list[int]) -> None:
        sections = rules_of(state.game).sources.definition().entries()
        circle = state.moves[times[-2] :] if len(times) >= MOST_RETURNS else state.moves[-SHOWN_MOVES:]
        actions = Counter(move.action.spec.name for move in circle if move.action)
        hints = sections["hints"].entries() if "hints" in sections else {}
        blamed = next((hints[name] for name, _ in actions.most_common() if name in hints), None)
        if len(times) >= MOST_RETURNS:
            made = ", ".join(f"'{str(move).partition(' @')[0]}'" for move in circle[:6]) + "…" * (len(circle) > 6)
            cause = f"Bots go round in circles with {setup}: "
            cause += f"from move {times[0] + 1} they keep coming back to one position, by {made}."
            del state.moves[times[3] :]
        else:
            cause = f"Bots do not finish a game with {setup} in {len(state.moves):,} moves."
        cause += " Give a move that makes no progress a lower hint than one that does."
        self._note("bots-loop", (blamed or sections.get("hints", sections["play"])).key_error(cause), state.record())

    def _note(self, kind: str, error: DefinitionError, record: str) -> None:
        self.findings.setdefault((kind, error.place), Finding(kind, error, record))

    def _note_dead_end(self, state: State, setup: Setup) -> None:
        game, question = state.game, state.question
        place = game.places[question.prompt.__code__.co_firstlineno] if question else Place(game.rules.file)
        cause = (
            f"A dead end: after {len(state.moves)} moves with {setup}, nobody has a move and the game is not over. "
            "End the round before this, or give the `ask` an `if_unable`."
        )
        self._note("dead-end", DefinitionError(place, cause), state.record())

    def _note_fault(self, state: State, setup: Setup, move: Move | None, error: KibitzError) -> None:
        """The record stops at the last position that can be shown."""
        fault = error if isinstance(error, DefinitionError) else DefinitionError(Place(state.rules.file), str(error))
        if move is None and state.moves and not _reports(state):
            move = state.moves.pop()
        when = f"at move {len(state.moves) + 1}, '{move}'" if move else f"after {len(state.moves)} moves"
        cause = f"{fault.cause} It happened with {setup}, {when if move or state.moves else 'at the deal'}."
        record = state.record() + (f"  # The next move meets the fault:\n  # - {move}\n" if move else "")
        self._note("fault", DefinitionError(fault.place, cause), record)

    def _note_endless(self, state: State, setup: Setup) -> None:
        sections = rules_of(state.game).sources.definition().entries()
        rounds = state.values[state.game.counters["round"].slot]
        cause = f"A game with {setup} never ends: it was still going after {MOST_MOVES:,} moves, in round {rounds:,}. "
        cause += "Look at its `end_game`." if rounds > 1 else "Look at its `end_round` or `end_game`."
        del state.moves[SHOWN_MOVES:]
        blamed = sections.get("after_round" if rounds > 1 else "play", sections["play"])
        self._note("endless", blamed.key_error(cause), state.record())

    def _why_never(self, game: Game, name: str) -> str:
        offered = (action for each in game.questions for action in (*each.to_asked, *each.to_others))
        asked = any(action.spec.name == name for action in offered)
        cure = "Look at its `takes` and `needs`, and at the `ask` for it." if asked else "No `ask` names it."
        return f"The action '{name}' was never possible in {self.games:,} games. {cure}"


def _position(state: State) -> int:
    """What tells a position from others. Most counters are left out, since one that only counts is no progress."""
    return hash((*map(tuple, state.zones), state.face_up, state.asked, state.values[ROUND], *state.scores))


def _hint(state: State, move: Move) -> float:
    action = move.action
    if not action or not action.hint:
        return 0
    with blamed_on_rules(state.game):
        arguments = action.check(state, move.seat, *move.values)
        return float(action.hint(state, move.seat, *arguments)) if isinstance(arguments, tuple) else 0


def _look(state: State, chooser: Random) -> object:
    """Work out what the table would show, which has rules of its own."""
    view = state.view(state.asked[0] if state.asked else chooser.randrange(state.game.players))
    return state.scores, view.prompt, view.badges, view.offers, view.verdict if state.over else None


def _reports(state: State) -> bool:
    try:
        state.report()
    except DefinitionError:
        return False
    return True
