"""Which moves an undo takes back, and which a redo makes again."""

from collections.abc import Container, Sequence

from game.engine.moves import Move


class Takebacks:
    """The moves that the table made by itself go with the person's move before them."""

    def __init__(self) -> None:
        self.automatic: set[int] = set()  # their places among the moves
        self.resting = False  # the table makes none after an undo, until a person has moved
        self._undone: list[Move] = []  # the next to be made again comes last

    def count(self, moves: Sequence[Move], people: Container[int]) -> int:
        """How many moves go back to before a person's last; 0 if there is none."""
        for at in reversed(range(len(moves))):
            move = moves[at]
            if move.seat in people and move.action and not move.action.spec.talk and at not in self.automatic:
                while (
                    move.action.together
                    and at
                    and (moves[at - 1].seat, moves[at - 1].action) == (move.seat, move.action)
                ):
                    at -= 1
                return len(moves) - at
        return 0

    def take(self, moves: Sequence[Move], count: int) -> None:
        """The last so many are being taken back."""
        kept = len(moves) - count
        self._undone += [move.at(None) for move in reversed(moves[kept:])]
        self.automatic, self.resting = {at for at in self.automatic if at < kept}, True

    @property
    def again(self) -> Move | None:
        """The move that a redo would make."""
        return self._undone[-1] if self._undone else None

    def note(self, move: Move, place: int, automatic: bool) -> None:
        """A move was made. Unless it is the one that was taken back, there is nothing left to make again."""
        self._undone = self._undone[:-1] if move.at(None) == self.again else []
        self.automatic |= {place} if automatic else set()
        self.resting = False
