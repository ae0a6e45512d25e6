"""A move in words."""

from game.engine.advice import listed
from game.engine.moves import Move
from game.engine.offers import Offer
from game.engine.view import View


def in_words(view: View, move: Move) -> str:
    """One of the seat's moves as an order, such as "Play the 9 of hearts". No two of its moves read alike."""
    offer = next((each for each in view.offers if str(each.move) == str(move.at(None))), None)
    if offer is None:
        return " ".join((move.verb, *move.arguments)).capitalize()
    for detail in range(3):
        words = _words(view, offer, detail)
        if sum(_words(view, each, detail) == words for each in view.offers if each.action == offer.action) == 1:
            return words
    return f"{_words(view, offer, 0)} ({' '.join(move.arguments)})"


def _words(view: View, offer: Offer, detail: int) -> str:
    game, words = view.game, offer.label

    def title(card: str) -> str:
        return game.cards[game.card_numbers[card.lower()][0]].face.title

    def place(name: str) -> str:
        zone = game.zones[name]
        whose = f"{view.names[zone.owners[0]]}'s " if zone.owners and view.seat not in zone.owners else ""
        return whose + zone.label.lower() if whose or zone.number else f"the {zone.label.lower()}"

    if titles := [title(card) for card in offer.cards or (offer.card,) if card and title(card) not in words]:
        plain = words == offer.action.label and " " not in words and not offer.taken
        words += f" the {listed(titles)}" if plain else f", with the {listed(titles)}"
    kinds = {each.kind for each in offer.action.arguments}
    if offer.source and (detail > 1 or ("zone" in kinds and not titles and not offer.card)):
        words += f" from {place(offer.source)}"
    if offer.onto:
        words += f" on the {title(offer.onto)}"
    elif offer.cell:
        words += " at {},{}".format(*offer.cell)
    elif offer.target and (detail or ("zone" in kinds and titles)):
        words += f" to {place(offer.target)}"
    return words
