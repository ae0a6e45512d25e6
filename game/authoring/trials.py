"""Play seeded games of a definition, and find what only play can show."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from game.authoring.mistakes import Setup
from game.engine.errors import DefinitionError, IllegalMove, KibitzError, Place
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.program import Game
from game.engine.state import State
from game.language.rules import rules_of

MOST_MOVES = 50_000  # a game that is still going then is taken never to end
WILD_MOVES = 400  # after so many, most moves follow the hints, since chance alone can take very long
GLIMPSE = 300  # moves that are played of each set-up that is not played to its end
USUAL_MOVES = 3000  # more games are played until there have been so many moves,
HUNTING_MOVES = 40_000  # or so many while some action has never been possible
MOST_GAMES = 1000
MOST_SECONDS = 60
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
    games: int = 0
    moves: int = 0
    hurried: bool = False  # whether time ran out first
    findings: dict[tuple[str, Place], Finding] = field(default_factory=dict)
    _possible: set[str] = field(default_factory=set)
    _deadline: float = field(default_factory=lambda: time.perf_counter() + MOST_SECONDS)

    def run(self) -> list[Finding]:
        """Play, and return what was found."""
        usual = next(iter(self.setups.values()))
        written = rules_of(usual).sources.definition().entries()["actions"].entries()
        wanted = {name for name in written if not usual.actions[name].talk}
        for seed, (setup, most) in enumerate(self._schedule()):
            enough = self.moves >= (USUAL_MOVES if wanted <= self._possible or self.findings else HUNTING_MOVES)
            if self.hurried or (seed >= len(self.setups) and (enough or seed >= MOST_GAMES)):
                break
            self._play(setup, seed, most)
        if not self.hurried and all(kind == "endless" for kind, _ in self.findings):  # else play was cut short
            record = self._play(next(iter(self.setups)), 0, GLIMPSE).record() if wanted - self._possible else ""
            for name in (name for name in written if name in wanted - self._possible):
                self._note("never-possible", written[name].key_error(self._why_never(usual, name)), record)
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
        try:
            state.begin()
            while not state.over and len(state.moves) < most and not self.hurried:
                if not (move := self._choose(state, chooser)):
                    self._note_dead_end(state, setup)
                    return state
                state.apply(move)
                move = None
                self.moves += 1
                if self.moves % _LOOK_EVERY == 0 or len(state.moves) == 1:
                    _look(state, chooser)
                    self.hurried = time.perf_counter() > self._deadline
            _look(state, chooser)
        except (DefinitionError, IllegalMove) as error:
            self._note_fault(state, setup, move, error)
            return state
        if not state.over and len(state.moves) >= MOST_MOVES:
            self._note_endless(state, setup)
        return state

    def _choose(self, state: State, chooser: Random) -> Move | None:
        moves, timer = state.legal_moves(), state.next_timer
        self._possible.update(move.action.spec.name for move in moves if move.action)
        if timer is not None and (not moves or chooser.random() < 0.02):
            return Move(state.game, -1, None, (), timer)
        sense = 0.9 if len(state.moves) > WILD_MOVES or state.seed % 2 else 0.05
        if moves and chooser.random() < sense:
            return max(chooser.sample(moves, min(len(moves), 40)), key=lambda move: _hint(state, move))
        return chooser.choice(moves) if moves else None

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
