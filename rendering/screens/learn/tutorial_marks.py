"""Show a learner what to pick up or press on a calendar game's screen."""

from game import Offer
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea
from rendering.table.draw.pointing import Pointing


def on_calendar(screen: CalendarScreen, offer: Offer) -> Pointing:
    """The next gesture towards a move."""
    widgets = [each for each in screen.controls.widgets if each.visible]
    cards = {(each.zone, each.card.id): each.visible for each in widgets if isinstance(each, CardWidget)}
    places = {each.name: each.rect for each in widgets if isinstance(each, DropArea)}
    if not offer.source or not offer.card:
        return Pointing([each.rect for each in widgets if each.interactive and each.name == offer.label])
    start = cards.get((offer.source, offer.card))
    target = cards.get((offer.target or "", offer.onto)) if offer.onto else places.get(offer.target or "")
    return Pointing([start], target) if start else Pointing()
