"""Why a bot made its move, from what its seat could know.

Either the hints decided it, and then the definition may have words for that, or a search overruled them, or its
expert judged it. Figures come from fresh guesses, since those that picked a move would flatter it.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.bots import make_bot
from game.bots.endgame import solved_move
from game.bots.expert import Judgement
from game.bots.planning import finishing_move
from game.bots.playouts import Outcome, lead, play_out, round_scores
from game.bots.trail import Narrowed
from game.coach.naming import in_words, twins
from game.coach.weighing import Edge, Effort, weigh
from game.engine.machine import blamed_on_rules
from game.engine.moves import Move
from game.engine.program import Action
from game.engine.view import View
from game.engine.wording import Wording

RIVALS = 4  # the hints' best other moves, among which the next best is sought
CLEAR = 2.0  # standard errors
FRESH = 1 << 50  # beyond the seeds of any search
GUESSES = 8  # in which a move must do the same, before it is said to do so


def explain(view: View, move: Move, level: str = "strong", seconds: float | None = None) -> str:
    """A sentence or two on a move that a bot of this level chose."""
    ranked = sorted(view.hints(), key=lambda scored: -scored[1])
    alike, own = [move, *twins(view, move)], dict(ranked)[move]
    others = [(each, hint) for each, hint in ranked if each not in alike]
    if not others:
        return _alone(view, move, own, len(alike))
    bot = make_bot(level)
    if bot.level == "random":
        return "It was picked at random."
    sensible = [each for each, hint in ranked if hint > 0 and each != move]
    if own > 0 and finishing_move(view, [move, *sensible]) == move:
        return "It is a way to end the round in this very turn, and to gain by it."
    if bot.level != "easy" and solved_move(view, [move, *(each for each, _ in others)]) == move:
        return "Every card can be placed now, and no move does better against the best defence."
    worded = _worded(view, move, own, others) if own >= others[0][1] else ""
    if bot.searches(view) and move in (judgement := Judgement(view)).worths:
        rivals = [each for each, _ in others if each in judgement.worths]
        return f"{_effect(view, move)} {_judged(view, judgement, move, rivals, worded)}".strip()
    if bot.searches(view) or bot.takes_care(view):
        found = _searched(view, move, [each for each, _ in others[:RIVALS]], own < others[0][1], seconds)
    else:
        found = _by_hints(view, own, *others[0])
    return f"{worded or _effect(view, move)} {found}".strip()


def explain_win(line: Sequence[str]) -> str:
    """The reason for the first of some moves that the solver found."""
    return (
        "It wins the game." if len(line) == 1 else f"It begins a way to win that the solver found: {len(line)} moves."
    )


def _alone(view: View, move: Move, own: float, ways: int) -> str:
    if not isinstance(view, Narrowed) or view.left_out == 0:
        return "It is the only move." if ways == 1 else "It is the only move, whichever empty place it takes."
    state = view.sample(0)
    state.apply(move)
    if state.over:
        return "It wins the game." if state.winners else "No move was found that leads anywhere new."
    return (own > 0 and _worded(view, move, own, [])) or "No other move that looks useful leads anywhere new as soon."


def _worded(view: View, move: Move, own: float, others: list[tuple[Move, float]]) -> str:
    """The definition's first reason that sets the move apart: every move that it does not fit has a lower hint."""
    game, state = view.game, view.sample(0)

    def said(number: int, each: Move) -> list[object] | None:
        action: Action = game.reasons[number][0]
        if each.action is not action or isinstance(given := action.check(state, each.seat, *each.values), list):
            return None
        text: list[object] | None = game.reasons[number][1](state, each.seat, *given)
        return text

    with blamed_on_rules(game):
        for number in range(len(game.reasons)):
            if text := said(number, move):
                unfit = [hint for each, hint in others if not said(number, each)]
                if not others or (unfit and max(unfit) < own):
                    assert isinstance(text[0], int)
                    return Wording(game, view.names, view.known.__contains__).text(text[0], text[1:])
    return ""


def _effect(view: View, move: Move) -> str:
    """What good the move does at once, however the hidden cards lie."""
    game, found = view.game, set()
    for seed in range(GUESSES):
        state = view.sample(FRESH + seed)
        scores = state.scores
        if not state.allows(move):
            return ""
        after = round_scores(state.apply(move)) or state.scores
        better = lead(game, move.seat, after) > lead(game, move.seat, scores) and not game.lowest_wins
        found.add((move.seat in state.winners, better * max(0, after[move.seat] - scores[move.seat])))
    if all(won for won, _ in found):
        return "It wins the game."
    (_, points), *rest = found
    return f"It scores {points} at once." if points and not rest else ""


def _by_hints(view: View, own: float, rival: Move, its: float) -> str:
    name = in_words(view, rival)
    if own > its:
        return f"This game's rules of thumb put it above the next best, “{name}”."
    if own == its:
        return f"This game's rules of thumb do not tell it from “{name}”, so chance decided."
    return f"This bot strayed from the game's rules of thumb, which prefer “{name}”."


def _judged(view: View, judgement: Judgement, move: Move, rivals: list[Move], worded: str) -> str:
    """`worded` is the hints' reason if they favour the move too. They did not decide it, so it is given as theirs."""
    if not rivals:
        return "This game's rules of thumb put it first."
    worths = judgement.worths
    rival = max(rivals, key=worths.__getitem__)
    name = f"the next best, “{in_words(view, rival)}”"
    if words := judgement.words(move, rival):
        return f"Compared with {name}, it {words}."
    if worths[move] == worths[rival]:
        found = f"The bot sees no difference between it and {name}."
    else:
        found = f"On balance the bot puts it {'above' if worths[move] > worths[rival] else 'below'} {name}."
    return f"{found} The rules of thumb agree: “{worded}”" if worded else found


def _searched(view: View, move: Move, rivals: list[Move], overruled: bool, seconds: float | None) -> str:
    budget, part = max(100, view.game.search_playouts), seconds and seconds / 2
    rival = rivals[0]
    if len(rivals) > 1:
        tried = weigh(view, rivals, Effort(budget // (2 * len(rivals)), part), FRESH, play_out)
        totals = [(sum(each.result for each in found), sum(each.standing for each in found)) for found in tried]
        rival = rivals[totals.index(max(totals))]
    ours, its = weigh(view, [move, rival], Effort(budget // 2, part), 2 * FRESH, play_out)
    name = f"the next best, “{in_words(view, rival)}”"
    if view.game.outlook:
        ours, its = _as_votes(ours, its), _as_votes(its, ours)
    edge, tried_in = Edge.of(ours, its), f"in {len(ours)} trial games"
    if edge.clear(CLEAR) and view.game.outlook:
        ahead = sum(each.standing > 0 for each in ours)
        return f"Looking ahead, it stood better than {name}, in {ahead} of {len(ours)} trials."
    if edge.clear(CLEAR):
        return f"{tried_in.capitalize()} it {edge.words(CLEAR)} than {name}."
    who = "The search chose it" if overruled else "The game's rules of thumb favour it"
    if Edge.of(its, ours).clear(CLEAR):
        return f"{who}, but {name}, did better in {len(ours)} more trial games."
    return f"{who}; {tried_in} it was too close to call against {name}."


def _as_votes(one: list[Outcome], other: list[Outcome]) -> list[Outcome]:
    """An outlook has no unit that people know, so only who is ahead counts."""
    return [replace(a, standing=float(a.standing > b.standing), result=0) for a, b in zip(one, other, strict=True)]
