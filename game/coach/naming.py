"""A move in words."""

from game.engine.advice import listed
from game.engine.moves import Move
from game.engine.offers import Offer
from game.engine.view import View


def in_words(view: View, move: Move) -> str:
    """One of the seat's moves as a button might say it: "Play · 9 of hearts". No two of its moves read alike."""
    offer = next((each for each in view.offers if str(each.move) == str(move.at(None))), None)
    if offer is None:
        return " ".join((move.verb, *move.arguments)).capitalize()
    for detail in range(3):
        words = _words(view, offer, detail)
        if sum(_words(view, each, detail) == words for each in view.offers if each.action == offer.action) == 1:
            return words
    return f"{_words(view, offer, 0)} ({' '.join(move.arguments)})"


def twins(view: View, move: Move) -> list[Move]:
    """The moves that differ from this one only in which empty zone of a row they use."""

    def gist(offer: Offer) -> object:
        empty = offer.target and not view.zones[offer.target] and not offer.cell and view.game.zones[offer.target]
        return empty and (offer.action, offer.label, offer.source, offer.card, offer.cards, empty.family, empty.owners)

    own = next((gist(each) for each in view.offers if each.move == move), None)
    return [each.move for each in view.offers if own and each.move != move and gist(each) == own]


def _words(view: View, offer: Offer, detail: int) -> str:
    game = view.game

    def title(card: str) -> str:
        return game.cards[game.card_numbers[card.lower()][0]].face.title

    def place(name: str) -> str:
        zone = game.zones[name]
        whose = f"{view.names[zone.owners[0]]}'s " if zone.owners and view.seat not in zone.owners else ""
        return f"{whose}{zone.label.lower()} {zone.number or ''}".strip()

    titles = [title(card) for card in offer.cards or (offer.card,) if card and title(card) not in offer.label]
    parts, placed = [listed(titles)] * bool(titles), any(each.kind == "zone" for each in offer.action.arguments)
    if offer.source and (detail > 1 or (placed and not titles and not offer.card)):
        parts.append("from " * bool(titles) + place(offer.source))
    if offer.onto:
        parts.append(f"onto {title(offer.onto)}")
    elif offer.cell:
        parts.append("at {},{}".format(*offer.cell))
    elif offer.target and (detail or (placed and titles)):
        parts.append(f"to {place(offer.target)}")
    return f"{offer.label} · {' '.join(parts)}" if parts else offer.label
