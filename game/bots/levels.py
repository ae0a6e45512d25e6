"""The bots by name."""

from collections.abc import Callable

from game.bots.bot import Bot
from game.bots.hinted import HintedBot, RandomBot
from game.bots.search import SearchBot
from game.engine.advice import advice
from game.engine.errors import SetupError

LEVELS = ("easy", "normal", "strong")  # those that people are offered, weakest first
STRONG_PACE = 950
MOST_PLAYOUTS = 1_000_000

_MAKERS: dict[str, Callable[[int], Bot]] = {
    "easy": lambda seed: HintedBot("easy", seed, race_pace=2400, slips=0.4, overlooks=0.2),
    "normal": lambda seed: HintedBot("normal", seed, race_pace=1500, slips=0, overlooks=0.08),
    "strong": lambda seed: SearchBot(seed, STRONG_PACE),
    "random": lambda seed: RandomBot("random", seed, race_pace=1500),
}


def make_bot(level: str, seed: int = 0) -> Bot:
    """A bot. The same level and seed make the same choices from the same views.

    "strong:200" sets the strong bot's number of playouts for each move.
    """
    name, colon, budget = (part.strip() for part in level.lower().partition(":"))
    if name == "strong" and colon:
        if not (budget.isascii() and budget.isdecimal() and len(budget) < 9 and 1 <= int(budget) <= MOST_PLAYOUTS):
            raise SetupError(f"After 'strong:' comes a number of playouts, from 1 to {MOST_PLAYOUTS:,}.", "bots")
        return SearchBot(seed, STRONG_PACE, int(budget))
    if colon and name in _MAKERS:
        raise SetupError(f"Only the strong bot takes a number of playouts, and '{name}' does not.", "bots")
    if name not in _MAKERS:
        raise SetupError(f"There is no bot called '{level}'. {advice(name, _MAKERS)}", "bots")
    return _MAKERS[name](seed)
