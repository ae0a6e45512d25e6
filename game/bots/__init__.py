"""Players that are programs. A view goes in and a move comes out, so none can peek."""

from game.bots.bot import Bot
from game.bots.levels import LEVELS, make_bot
from game.bots.turns import next_move

__all__ = ["LEVELS", "Bot", "make_bot", "next_move"]
