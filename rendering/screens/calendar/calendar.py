"""The screen of a game that lasts for days. People visit it one at a time."""

import math
from datetime import date
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game import Move
from game.interaction.interaction import Interaction
from game.interaction.picking import Held
from game.match.diary import Entry
from game.match.match import Match
from game.match.outcomes import Refused
from rendering import art, theme
from rendering.input import PointerEvent
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea
from rendering.screens.calendar.calendar_hand import Choice, Hand, open_zones
from rendering.screens.calendar.calendar_story import NewsScreen, Story
from rendering.screens.dialogs import RulesScreen
from rendering.screens.page import Page
from rendering.screens.play.time_jump import GLANCE, ask_about_jump
from rendering.screens.shell import Shell
from rendering.ui import Button, Label, Picture, Style, Widget

DRAG = 10  # points that a press travels before it is a drag
CARRIED = 130  # the width of a card that is being dragged
UNPLACED = Rect(0, 0, 0, 0)


class CalendarScreen(Page):
    """Asks who you are; then shows your hand, or the days and the story. At the end only the story is left."""

    def __init__(self, app: Shell, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.first_focus = f"seat {match.people[0]}" if match.people else ""
        self.seat: int | None = None
        self.refusal = ""
        match.doubt_jumps()
        match.tick()  # what fell due while the program was closed
        self._diary = match.diary()
        self._reading = False  # the story, rather than a hand
        self._month: date | None = None
        self._chosen: Choice | None = None
        self._arrived = 0  # how many moves had been made when this visit began
        self._progress = ""
        self._grip: tuple[CardWidget, PointerEvent] | None = None
        self._carried: Rect | None = None

    def escape(self) -> None:
        if self._chosen and self.controls.focus_shown:
            self._chosen = None
            self.refresh()
        elif self._reading and not self.match.over:
            self._turn_to(self.seat)
        else:
            self.app.to_lobby()

    def settle(self) -> None:
        """Go on to the hand if only one person plays."""
        if len(self.match.people) == 1:
            self._turn_to(self.match.people[0])
            self._rebuild()

    def describe(self) -> dict[str, list[dict[str, Any]]]:
        """The name and rectangle of each zone, card and button that shows."""
        widgets = [each for each in self.controls.widgets if each.visible]
        found = {
            "zones": [(each.name, each.rect) for each in widgets if isinstance(each, DropArea)],
            "cards": [(each.card.id, each.visible) for each in widgets if isinstance(each, CardWidget)],
            "buttons": [(each.name, each.rect) for each in widgets if isinstance(each, Button)],
        }
        return {kind: [{"name": name, "rect": list(rect)} for name, rect in each] for kind, each in found.items()}

    def update(self, now: float) -> float | None:
        self._tick()
        if self._stale or self._story().progress() != self._progress:
            self._rebuild()
        ask_about_jump(self.app, self.match)
        due = self.match.due()
        return None if self.match.over else GLANCE if due is None else min(GLANCE, due)

    def covered(self) -> None:
        super().covered()
        self._let_go()

    def pointer(self, event: PointerEvent) -> None:
        if self._grip and event.pointer == self._grip[1].pointer and self._drag(event, *self._grip):
            return
        under = self.controls.at(event.position)
        if (
            event.kind == "press"
            and event.button == 1
            and isinstance(under, CardWidget)
            and not (self.menu or self._grip)
        ):
            self._grip = under, event
        super().pointer(event)

    def draw(self, surface: Surface) -> list[Rect]:
        dirty = super().draw(surface)
        if dirty and self._grip and self._carried:
            surface.set_clip(dirty[0])
            surface.blit(art.face(self._grip[0].card.face, self._carried.width), self._carried)
            surface.set_clip(None)
        return dirty

    def build(self) -> list[Widget]:
        px, page = self.px, self.page(self.px(28))
        self._progress = self._story().progress()
        self.way_back = "Back" if self._reading and not self.match.over else "Games"
        corner = Rect(page.right - px(130), page.top + px(4), px(130), px(theme.CONTROL))
        book = Button(
            corner,
            px,
            "Rules",
            lambda: self.app.push(RulesScreen(self.app, self.match.rulebook)),
            "glass",
            icon="book",
        )
        if self.match.over or self._reading:
            return [*self._story_page(), book]
        return [*(self._door() if self.seat is None else self._hand_page(self.seat)), book]

    def _story(self) -> Story:
        return Story(self.match, self._diary, self.px)

    def _hand(self) -> Hand:
        return Hand(self, self.match.view(self.seat), self._chosen, self._choose, self._play)

    def _interaction(self) -> Interaction[Held]:
        return Interaction(partial(self.match.view, self.seat))

    def _news(self, seat: int) -> list[Entry]:
        seen = self.match.seen.get(seat, 0)
        return [each for each in self._diary.entries if each.number > seen and each.seat != seat]

    def _door(self) -> list[Widget]:
        px, seats = self.px, self.match.seats
        widgets, left, right = self.frame(self.match.rules.name, self._progress, 0.6)
        title = Style(px(theme.HEADING), bold=True, serif=True)
        widgets.append(Label(Rect(left.topleft, (left.width, px(56))), "Who are you?", title, "centre"))
        pitch = (left.width + px(theme.PAD)) // len(seats)
        for seat in range(len(seats)):
            box = Rect(left.left + seat * pitch, left.top + px(72), pitch - px(theme.PAD), left.height - px(76))
            widgets += self._person(box, seat)
        note = "The hands stay hidden until somebody says who they are." + " Every move is saved." * self._saved()
        return [*widgets, *self._days(right), *self.bar([self._story_button()], note)]

    def _saved(self) -> bool:
        return bool(self.match.save and not self.match.save.file.trouble)

    def _person(self, box: Rect, seat: int) -> list[Widget]:
        px, view, who = self.px, self.match.view(None), self.match.seats[seat]
        inner = box.inflate(-2 * px(18), -2 * px(18))
        widgets: list[Widget] = [Picture(art.rounded(box.size, px(14), theme.SUNKEN, theme.EDGE, px(1)), box.topleft)]
        for step in (-1, 1, 0):
            back = art.back(1 + seat, min(px(136), inner.width // 2) - px(12) * abs(step))
            place = back.get_rect(
                midtop=(inner.centerx + step * back.get_width() // 3, inner.top + px(10 + 8 * abs(step)))
            )
            widgets.append(Picture(back, place.topleft))
        news = 0 if who.bot else len(self._news(seat))
        facts = [f"{each.label}: {len(view.zones[each.name])}" for each in open_zones(view) if seat in each.owners]
        lines = [
            (who.name, Style(px(26), theme.seat_colour(seat), bold=True, serif=True)),
            *((fact, Style(px(theme.BODY))) for fact in facts),
            (f"{view.game.score_label}: {view.scores[seat]}", Style(px(theme.BODY))),
            (f"{news} new since your last visit" * bool(news), Style(px(theme.BODY), theme.GOLD_LIGHT, bold=True)),
        ]
        for text, style in lines:
            widgets.append(
                Label(Rect(inner.left, widgets[-1].rect.bottom + px(8), inner.width, 0), text, style, "centre")
            )
        door, label = (
            Rect(inner.left, inner.bottom - px(54), inner.width, px(54)),
            "A bot" if who.bot else f"I am {who.name}",
        )
        enter = partial(self._enter, seat)
        button = Button(door, px, label, enter, "primary", name=f"seat {seat}", enabled=not who.bot)
        button.tip = "A bot's hand stays hidden" if who.bot else "Show this hand. The others should look away"
        return [*widgets, button]

    def _hand_page(self, seat: int) -> list[Widget]:
        px, hand, view = self.px, self._hand(), self.match.view(seat)
        actions, note = hand.buttons(), view.prompt
        if seat not in view.asked:
            note = f"Waiting for {' and '.join(view.names[each] for each in view.asked)}."
        elif self._chosen and not actions:
            note = self._interaction().why_not(*self._chosen)
        hide = partial(self._turn_to, None)
        tools = [self._story_button(), Button(UNPLACED, px, "Hide my hand", hide, "glass", icon="eye")]
        last = self._diary.entries[-1:]
        if last and last[0].seat == seat and last[0].number > self._arrived:
            tools.insert(0, Button(UNPLACED, px, "Undo", self._undo, "glass", icon="undo"))
        return [
            *hand.build(),
            *self.header(f"{view.names[seat]}’s {self.match.rules.name}", self._progress),
            *self.bar([*actions, *tools], self.refusal or note, bool(self.refusal)),
        ]

    def _story_button(self) -> Button:
        read = partial(self._turn_to, self.seat, True)
        return Button(UNPLACED, self.px, "Days and story", read, "glass", icon="list")

    def _story_page(self) -> list[Widget]:
        px, view, name = self.px, self.match.view(None), self.match.rules.name
        widgets, left, right = self.frame(f"{name} is over" if view.over else name, self._progress, 0.6)
        entries = [each for each in self._diary.entries if each.shown] if view.over else self._diary.entries[::-1]
        box = self.under_heading(left)
        nothing = Label(Rect(0, 0, box.width, 0), "No card has been played.", Style(px(theme.BODY), theme.MUTED))
        widgets += [
            self.heading(left, "Your story" if view.over else "The story so far"),
            *self.scrolling(box, self._story().lines(entries, box.width) or [nothing]),
            *self._days(right),
        ]
        if view.over:
            again = Button(UNPLACED, px, "Play again", self._again, "primary", icon="play")
            undo = Button(UNPLACED, px, "Take back the ending", self._take_back_ending, "glass", icon="undo")
            undo.tip = "If the computer's clock was wrong, go back to before time ran out"
            return [
                *widgets,
                *self.bar([again, undo] if self.match.timed_out else [again], " ".join(view.verdict), True),
            ]
        back = partial(self._turn_to, self.seat)
        button = Button(UNPLACED, px, "Done" if self.seat is None else "To my hand", back, "primary")
        return [
            *widgets,
            *self.bar([button], "The latest comes first. On the calendar a dot is a card that was played."),
        ]

    def _days(self, box: Rect) -> list[Widget]:
        """The calendar, over each player's colour and score."""
        px, view = self.px, self.match.view(None)
        top = box.bottom - px(30) * len(view.names)
        widgets = self._story().month(Rect(box.topleft, (box.width, top - box.top - px(8))), self._month, self._leaf)
        for seat, name in enumerate(view.names):
            row = Rect(box.left + px(22), top + seat * px(30), box.width - px(22), px(30))
            score = f"{view.game.score_label}: {view.scores[seat]}"
            widgets += [
                Picture(art.rounded((px(12), px(12)), px(6), theme.seat_colour(seat)), (box.left, row.centery - px(6))),
                Label(Rect(row.topleft, (row.width // 2, row.height)), name, Style(px(theme.BODY), bold=True)),
                Label(row, score, Style(px(theme.BODY), theme.MUTED), "right"),
            ]
        return widgets

    def _leaf(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _turn_to(self, seat: int | None, reading: bool = False) -> None:
        self.seat, self._reading, self._chosen, self._month, self.refusal = seat, reading, None, None, ""
        for area in self.areas:
            area.scroll_to(0)
        self._let_go()
        self.refresh()

    def _enter(self, seat: int) -> None:
        news = self._news(seat)
        self.match.visit(seat)
        self._arrived = self.match.seen.get(seat, 0)
        self._turn_to(seat)
        if news:
            self._rebuild()
            self.app.push(NewsScreen(self.app, self.match, self._diary, news))

    def _choose(self, piece: CardWidget) -> None:
        choice = piece.zone, piece.card.id
        self._chosen, self.refusal = None if choice == self._chosen else choice, ""
        actions = self._hand().buttons() if self._chosen else []
        self.refresh(focus=actions[0].name if actions else "")

    def _play(self, move: Move) -> None:
        self.match.submit(move)
        self._chosen, self.refusal = None, ""
        self._tick()

    def _undo(self) -> None:
        self.match.undo()
        self._chosen, self.refusal = None, ""
        self._follow()

    def _take_back_ending(self) -> None:
        self.match.take_back_ending()
        self._follow()

    def _again(self) -> None:
        self.app.replace(CalendarScreen(self.app, self.match.again()))

    def _tick(self) -> None:
        if outcomes := self.match.tick():
            self.refusal = next((each.reason for each in outcomes if isinstance(each, Refused)), self.refusal)
            self._follow()

    def _follow(self) -> None:
        """Take in a change of the game."""
        self._diary, self.menu = self.match.diary(), None
        if self.match.over:
            self._turn_to(None)
        elif self.seat is not None:
            self.match.visit(self.seat)
        self.refresh()

    def _drag(self, event: PointerEvent, piece: CardWidget, press: PointerEvent) -> bool:
        """Follow the pointer that pressed a card. Return whether it is dragging."""
        dragging = self._carried is not None
        if event.kind == "move" and (dragging or math.dist(event.position, press.position) > self.px(DRAG)):
            place = art.face(piece.card.face, self.px(CARRIED)).get_rect(center=event.position)
            self._dirty += [place, self._carried or place]
            self._carried = place
            if not dragging:
                self.controls.release_all()
                self._chosen, self.refusal = (piece.zone, piece.card.id), ""
                self.refresh()
            return True
        if event.kind == "cancel" or (event.kind == "release" and event.button == 1):
            self._let_go()
            if dragging and event.kind == "release":
                self._drop(piece, event.position)
        return dragging and event.kind != "wheel"

    def _let_go(self) -> None:
        self._dirty += [self._carried] if self._carried else []
        self._grip = self._carried = None

    def _drop(self, piece: CardWidget, point: theme.Point) -> None:
        places = (
            each for each in self.controls.widgets if isinstance(each, DropArea) and each.rect.collidepoint(point)
        )
        zone, under = next((each.name for each in places), ""), self.controls.at(point)
        if zone and zone != piece.zone:
            onto = under.card.id if isinstance(under, CardWidget) else None
            meaning = self._interaction().drop(piece.zone, piece.card.id, zone, onto)
            self.refusal = meaning.refusal or ""
            if meaning.offers:
                self._play(meaning.offers[0].move)
        self._chosen = None
        self.refresh()
