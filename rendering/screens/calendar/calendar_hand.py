"""One person's side of a calendar game: their hand, what lies before each player, and what a card can do."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import Card, Move, Offer, View, ZoneSpec
from rendering import theme
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea, Strip, grid
from rendering.screens.page import Page
from rendering.ui import Button, Label, MenuItem, Style, Widget
from rendering.ui.scroll import height_of

Choice = tuple[str, str]  # a zone, and a card's id
PLATE = 56  # the height of a zone that is nobody's


def open_zones(view: View) -> list[ZoneSpec]:
    """The zones that lie face up before a player, the viewer's first."""
    zones = [spec for spec in view.game.zones.values() if spec.owners and not spec.private and spec.look != "none"]
    return sorted(zones, key=lambda spec: view.seat not in spec.owners)


def zone_title(view: View, spec: ZoneSpec) -> str:
    """A zone's label, and whose it is."""
    owners = " and ".join("you" if seat == view.seat else view.names[seat] for seat in spec.owners)
    return f"{spec.label} by {owners}"


class Hand:
    """Built afresh from each view."""

    def __init__(
        self,
        page: Page,
        view: View,
        chosen: Choice | None,
        choose: Callable[[CardWidget], object],
        play: Callable[[Move], object],
    ) -> None:
        self.page, self.px, self.view, self.chosen = page, page.px, view, chosen
        self._choose, self._play = choose, play
        self._offers = [each for each in view.offers if (each.source, each.card) == chosen]

    def build(self) -> list[Widget]:
        """The hand on the left, and the other zones on the right."""
        px, view, (left, right) = self.px, self.view, self.page.halves(0.68)
        own = [spec.name for spec in view.game.zones.values() if spec.private and view.seat in spec.owners]
        held = [(zone, card) for zone in own for card in sorted(self._cards(zone), key=lambda card: card.sort_key)]
        box = left.inflate(-2 * px(22), -2 * px(14))
        cards = grid(box.width, px, held, self._choose)
        widgets = [
            DropArea(left, px, own[0] if own else ""),
            self.page.heading(box, f"Your hand · {len(held)} card{'s' * (len(held) != 1)}"),
            *self.page.scrolling(self.page.under_heading(box), cards),
            *self._side(right),
        ]
        self._mark(widgets)
        return widgets

    def buttons(self) -> list[Button]:
        """One for each action of the chosen card; with none chosen, those that take no card."""
        offers = [*self._offers, *(each for each in self.view.offers if (each.target, each.onto) == self.chosen)]
        actions: dict[str, list[Offer]] = {}
        for offer in offers if self.chosen else [each for each in self.view.offers if not each.card]:
            actions.setdefault(offer.label, []).append(offer)
        buttons = [
            Button(Rect(0, 0, 0, 0), self.px, label, partial(self._press, label, found), "primary")
            for label, found in actions.items()
        ]
        for button in buttons:
            button.tip = "Do this with the chosen card" if self.chosen else "Make this move"
        return buttons

    def _press(self, label: str, offers: list[Offer]) -> None:
        """Make the move, or ask which other card it is made with."""
        if len(offers) == 1 and not offers[0].onto:
            self._play(offers[0].move)
            return
        titles = {card.id: card.face.title for card in self.view.game.cards[1:]}
        others = [each.onto if each in self._offers else each.card for each in offers]
        names = [
            titles[other] if other else " ".join(o.move.arguments) for other, o in zip(others, offers, strict=True)
        ]
        items = [MenuItem(name, partial(self._play, each.move)) for name, each in zip(names, offers, strict=True)]
        self.page.open_menu(label, items)

    def _cards(self, zone: str) -> list[Card]:
        return [seen.card for seen in self.view.zones[zone] if seen.card]

    def _side(self, box: Rect) -> list[Widget]:
        px, view, gap = self.px, self.view, self.px(theme.GAP)
        targets = {each.target for each in view.offers}
        common = [spec for spec in view.game.zones.values() if not spec.owners]
        plates = [each for each in common if each.name in targets] or [e for e in common if e.seen_by == "all"]
        zones, widgets, top = open_zones(view), list[Widget](), box.top
        room = box.height + gap - len(plates) * (px(PLATE) + gap)
        weights = [1 + min(2, len(view.zones[spec.name])) for spec in zones]
        for spec, weight in zip(zones, weights, strict=True):
            rect = Rect(box.left, top, box.width, room * weight // sum(weights) - gap)
            widgets += self._zone(rect, spec)
            top = rect.bottom + gap
        for number, spec in enumerate(plates):
            rect = Rect(box.left, top + number * (px(PLATE) + gap), box.width, px(PLATE))
            inner, count = rect.inflate(-2 * px(22), 0), len(view.zones[spec.name])
            widgets += [
                DropArea(rect, px, spec.name),
                Label(inner, spec.label, Style(px(theme.LARGE), bold=True, serif=True)),
                Label(inner, f"{count} card{'s' * (count != 1)}", Style(px(theme.SMALL), theme.MUTED), "right"),
            ]
        return widgets

    def _zone(self, rect: Rect, spec: ZoneSpec) -> list[Widget]:
        px, inner = self.px, rect.inflate(-2 * self.px(22), -2 * self.px(12))
        box, rows = self.page.under_heading(inner), list[Widget]()
        for card in self._cards(spec.name):
            top = height_of(rows) + px(10) * bool(rows)
            rows.append(Strip(Rect(0, top, box.width, 0), px, spec.name, card, self._choose))
        title, count = zone_title(self.view, spec), f" · {len(rows)}" * bool(rows)
        rows = rows or [Label(Rect(0, 0, box.width, 0), "Nothing just now.", Style(px(theme.SMALL), theme.MUTED))]
        return [DropArea(rect, px, spec.name), self.page.heading(inner, title + count), *self.page.scrolling(box, rows)]

    def _mark(self, widgets: list[Widget]) -> None:
        """Show the chosen card and where it can go, and give identical cards names of their own."""
        names: set[str] = set()
        for each in widgets:
            if isinstance(each, DropArea):
                each.inviting = any(offer.target == each.name and not offer.onto for offer in self._offers)
            elif isinstance(each, CardWidget):
                each.tip = "Click to choose this card, or drag it to where it goes"
                each.chosen = (each.zone, each.card.id) == self.chosen and each.name not in names
                each.inviting = any((offer.target, offer.onto) == (each.zone, each.card.id) for offer in self._offers)
                while each.name in names:
                    each.name += "+"
                names.add(each.name)
