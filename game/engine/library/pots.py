"""Pots and side pots: nobody wins more from another seat than they staked themselves."""

from collections.abc import Sequence

from game.engine.meter import charge

Seats = Sequence[int | None]


def _levels(still_in: Seats, stakes: Sequence[float]) -> list[float]:
    """The stake that each pot asks for."""
    charge(50 + 20 * (len(still_in) + len(stakes) ** 2))
    return sorted({stakes[seat] for seat in still_in if seat is not None})


def pots(still_in: Seats, stakes: Sequence[float]) -> list[float]:
    """What each pot holds, the main one first. What a seat that is out staked above them all goes to the last."""
    caps = _levels(still_in, stakes)
    reached = [*(sum(min(stake, cap) for stake in stakes) for cap in caps[:-1]), sum(stakes)] if caps else []
    return [total - before for before, total in zip([0, *reached], reached, strict=False)]


def contenders(still_in: Seats, stakes: Sequence[float]) -> list[list[int]]:
    """For each pot, the seats that may win it, in the order given."""
    seats = [seat for seat in dict.fromkeys(still_in) if seat is not None]
    return [[seat for seat in seats if stakes[seat] >= cap] for cap in _levels(still_in, stakes)]


def share(amount: float, winners: Seats, seat: int | None) -> float:
    """A seat's part of an amount that is split evenly. What is left over goes to the first, one each."""
    charge(20 + 5 * len(winners))
    seats = [each for each in dict.fromkeys(winners) if each is not None]
    if seat not in seats:
        return 0
    each, odd = divmod(amount, len(seats))
    return each + max(0, min(1, odd - seats.index(seat)))
