"""The table's buttons: the tools in the bar, and what each seat in play can press."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import dist, inf

from pygame import Rect

from game import ActionSpec, Offer, Selection
from game.interaction import gestures
from rendering.table.control.pointers import Pointers
from rendering.table.layout.layout import Area
from rendering.table.layout.looks.fan import tray_band
from rendering.table.model.hands import RANK, SUIT
from rendering.table.model.table import TableModel
from rendering.theme import Point, Scale
from rendering.ui import Button, MenuItem
from rendering.ui.button import Kind

STRAY_CLICK, STRAY_KEY, SAME_SPOT = 2.0, 1.0, 12  # seconds and pixels within which an input is no new decision
PEEK = "Peek"
SHOW = "Show hand"
TIPS = {
    PEEK: "Hold to see your hand",
    SHOW: "Turn your hand up until you have moved (Enter)",
    "Hide": "Turn your hand face down",
    "Done": "You have seen the cards: go on",
    "Cancel": "Stop picking cards (Esc)",
    "Fill": "Find a way to fill the trays; press again for another",
    "Clear": "Put the cards in the trays back in your hand",
    "No": "Let this chance go",
    "sort": "Sort your hand (S)",
    "talk": "Say something (T)",
    "Hint": "Show what a strong bot would do (H)",
    "Undo": "Take back the last move (U)",
    "Redo": "Make the move that you took back (Ctrl+Y)",
    "Deal": "Start this deal again, or deal another",
    "Log": "Show or hide the moves so far (L)",
    "Reference": "Values, powers and keys on one screen (F1)",
    "Rules": "Read the rules (R)",
    "Pause": "Pause, change the settings, let a bot play, or leave (P)",
    "Skip": "Go straight to the scores",
    "Play again": "Deal a new game for the same seats",
    "Continue": "Go on to what comes next",
    "Take over": "A bot is playing for you: take your seat back",
}


@dataclass(frozen=True)
class Choice:
    """A button before it has a place. Equal choices make the same button."""

    name: str
    label: str
    act: Callable[[], object] = field(compare=False)
    kind: Kind = "normal"
    icon: str = ""
    enabled: bool = True  # it acts even so, to say why not
    seats: tuple[int, ...] = ()  # whose it is; everybody's if none
    tip: str = ""  # what it does, if its name is not among TIPS
    value: tuple[str, int] | None = None  # a stepper's action and number

    def at(self, rect: Rect, px: Scale) -> Button:
        """The button."""
        button = Button(
            rect,
            px,
            self.label,
            self.act,
            self.kind,
            icon=self.icon,
            name=self.name,
            enabled=self.enabled,
            on_refused=self.act,
        )
        button.tip = self.tip or TIPS.get(self.name.partition(".")[0], "")
        button.value = self.value
        return button

    def width(self, px: Scale) -> int:
        """The width that it would like."""
        return Button.width_for(px, self.label, self.icon) if self.label else px(44)


def row(choices: Sequence[Choice], rect: Rect, px: Scale) -> list[Button]:
    """Buttons side by side at the right of `rect`, with smaller lettering if they would not fit."""
    gap = px(5)
    wanted = sum(choice.width(px) + gap for choice in choices) - gap
    squeeze = min(1.0, rect.width / max(1, wanted))
    lettering = Scale(px.factor * min(1.0, squeeze * 1.12, rect.height / px(32)))
    x, buttons = rect.right - round(wanted * squeeze), []
    for choice in choices:
        width = int(choice.width(px) * squeeze)
        buttons.append(choice.at(Rect(x, rect.top, width, rect.height), lettering))
        x += width + int(gap * squeeze)
    return buttons


class SeatButtons:
    """Works out the buttons of each area that is being played, from its seat's view and the curtain."""

    def __init__(self, model: TableModel, pointers: Pointers) -> None:
        self.model, self.pointers, self.curtain = model, pointers, model.curtain
        self.time = model.clock()  # of the input that is being handled
        self._last: tuple[float, Point | None] = -inf, None  # the last input while a hand was up

    def choices(self, area: Area) -> list[Choice]:
        """The buttons under an area's cards."""
        return [replace(choice, seats=area.seats) for choice in self._choices(area)]

    def main(self, seat: int) -> Choice | None:
        """The button that a seat's key presses: a gold one, else one that can be used, else the first."""
        choices = [
            each for each in self._choices(self.model.stage.layout.area_of(seat)) if each.label and each.name != PEEK
        ]
        return self.banner() or max(choices, key=lambda each: (each.kind == "primary", each.enabled), default=None)

    def press_main(self, seat: int, at: float) -> bool:
        """Press that button. Return False if it cannot be used now."""
        self.time = at
        self.model.view(seat)
        if (choice := self.main(seat)) and not (choice.name == SHOW and self.overrun(at)):
            choice.act()
        return not choice or choice.enabled

    def overrun(self, at: float, point: Point | None = None) -> bool:
        """Whether a key, or a press at a point, may be one too many after a move. Each makes the next one wait too."""
        (when, where), stray = self._last, False
        if self.curtain.down and point:
            stray = where is not None and dist(point, where) < SAME_SPOT and at - when < STRAY_CLICK
        elif self.curtain.down:
            stray = at - when < STRAY_KEY and where is None
        if stray:
            self._last = at, point
        return stray

    def note(self, at: float, point: Point | None) -> None:
        """A pointer was let go at a point, or with none a key was pressed."""
        if not self.curtain.down:
            self._last = at, point

    def _choices(self, area: Area) -> list[Choice]:
        seat = next((seat for seat in area.seats if seat in self.curtain.seats), None)
        if seat is None or self.model.playback.view.over:
            return []
        view, choices = self.model.drawn_view(seat), self._curtain_choices()
        if self.curtain.looking:
            return [*choices, Choice("Done", "Done", lambda: self.model.finish_look(self.model.clock()), "primary")]
        if self._sayings(seat):
            choices.append(Choice(f"talk.{seat}", "", partial(self._talk, seat, area), icon="speech"))
        if self.curtain.down:
            return choices
        if self.model.hands(seat):
            choices.insert(0, Choice(f"sort.{seat}", "", partial(self._sort, seat, area), icon="sort"))
        cards_first = not view.game.race and (view.selections or view.dials or gestures.sources(view))
        in_panel = [each.action for each in view.dials] + [each.action for each in gestures.instead(view)]
        for action in view.buttons:
            offers = gestures.pressed(view, action.name)
            windowed = (
                action.opening == "out_of_turn" and not view.game.race and (self.model.match.window or not offers)
            )
            if windowed or gestures.ways(view) or any(each.kind in ("cards", "groups") for each in action.arguments):
                continue
            if not view.game.race and action in in_panel:
                continue
            urged = any(offer.sense > 0 if view.game.race else not cards_first for offer in offers)
            urged &= not action.confirm
            name = action.label if len(self.curtain.seats) == 1 else f"{action.label}.{seat}"
            act = partial(self._act, seat, action, area)
            choices.append(
                Choice(
                    name,
                    action.label,
                    act,
                    "primary" if urged else "normal",
                    enabled=bool(offers),
                    tip=action.about or action.label,
                )
            )
        if self.model.picking.armed:
            choices = [Choice("Cancel", "Cancel", self.model.picking.clear)]
        return choices + self._for_picks(seat, area) + self._for_selected(seat)

    def _for_picks(self, seat: int, area: Area) -> list[Choice]:
        """A button for each action that takes several cards."""
        picking, choices = self.model.picking, []
        for selection in picking.selections:
            label, tip = selection.action.label, selection.action.about or "Pick the cards, then press this"
            if picking.dormant(selection):
                choices.append(Choice(label, label, self._arm, tip=tip))
            else:
                ready, act = bool(picking.attempt(selection).offers), partial(self._commit, seat, selection, area)
                choices.append(Choice(label, label, act, "primary" if ready else "normal", enabled=ready, tip=tip))
        return choices

    def _arm(self) -> None:
        self.pointers.let_go_all(self.time)
        self.model.picking.arm()

    def _for_selected(self, seat: int) -> list[Choice]:
        """What a card that was selected by a click can do where it lies."""
        grips = [grip for grip in self.pointers.grips.values() if grip.seat == seat and not grip.held and grip.card]
        offers = [offer for grip in grips[:1] for offer in self.pointers.drawn_offers(grip) if not offer.target]
        return [
            Choice(f"{each.label} {each.card}", each.label, partial(self._use, each), "primary", tip=each.action.about)
            for each in offers
        ]

    def _use(self, offer: Offer) -> None:
        self.pointers.let_go_all(self.time)
        self.model.submit(offer, self.time)

    def tray_rows(self) -> list[tuple[list[Choice], Rect]]:
        """The buttons beside the trays, one over the other."""
        picking, stage = self.model.picking, self.model.stage
        place = next((place for place in stage.places.values() if place.trays), None) if stage.trays else None
        if not place:
            return []
        end, rows = tray_band(place)[1], []
        upper = Rect(end.topleft, (end.width, end.height * 15 // 32))
        if selection := picking.selection:
            found = bool(picking.listed(selection))
            urged = found and not picking.attempt(selection).offers
            fill = Choice(
                "Fill", "Fill", partial(self._fill, selection), "primary" if urged else "normal", "star", found
            )
            rows.append(([fill], upper))
        clear = Choice("Clear", "Clear", picking.clear, enabled=bool(stage.picks))
        return [*rows, ([clear], upper.move(0, end.height - upper.height))]

    def banner(self) -> Choice | None:
        """The button that lies on a face-down hand and turns it up."""
        curtain, model = self.curtain, self.model
        if (
            curtain.seat is None
            or not curtain.down
            or not model.match.caught_up
            or not curtain.awaited
            or model.match.window
        ):
            return None
        name = model.playback.view.names[curtain.seat]
        return Choice(SHOW, f"{name}, take over: show my hand", self.turn_up, "primary", "eye", seats=(curtain.seat,))

    def turn_up(self) -> None:
        """Show the hand at the bottom until its owner has moved."""
        self.curtain.up = True
        self.model.follow_curtain(self.model.clock())
        self.model.recap(self.model.clock())

    def peek(self, held: bool) -> None:
        """Show the hand at the bottom for as long as something is held."""
        if held != self.curtain.peeking and self.curtain.needed:
            self.curtain.peeking = held
            self._follow()

    def _curtain_choices(self) -> list[Choice]:
        if not self.curtain.needed or self.model.match.window:
            return []
        if self.curtain.up:
            return [Choice("Hide", "Hide", self.hide)]
        return [Choice(PEEK, "Peek", lambda: None, icon="eye")]

    def hide(self) -> None:
        """Turn the hand at the bottom face down."""
        self.curtain.lower()
        self._follow()

    def _follow(self) -> None:
        now = self.model.clock()
        if self.curtain.down:
            self.pointers.let_go_all(now)
        self.model.follow_curtain(now)

    def _sayings(self, seat: int) -> list[Offer]:
        """What a seat may say; if nothing, what the people who wait for it may."""
        waiting = [each for each in self.model.match.at_screen if each not in self.curtain.seats]
        own, *others = ([o for o in self.model.drawn_view(each).talk if not o.target] for each in (seat, *waiting))
        return own or [offer for offers in others for offer in offers]

    def _talk(self, seat: int, area: Area) -> None:
        if offers := self._sayings(seat):
            self.pointers.menu(offers, area.controls or area.plate, seat)

    def _sort(self, seat: int, area: Area) -> None:
        stage, hands = self.model.stage, self.model.hands(seat)

        def sort(by: str) -> None:
            for name in hands:
                stage.sort(name, by, self.model.clock())

        now = stage.hands.sorted_by(hands[0])
        if self.model.match.game.race:  # a menu would stop everybody
            sort(RANK if now == SUIT else SUIT)
        else:
            items = [MenuItem(f"Sort by {by}", partial(sort, by), by == now) for by in (SUIT, RANK)]
            self.pointers.ask(items, area.controls or area.plate)

    def _commit(self, seat: int, selection: Selection, area: Area) -> None:
        meaning = self.model.interaction(seat).commit(selection)
        if not self.model.carry_out(meaning, None, self.time, seat, list(self.model.picking.picks)):
            self.pointers.menu(meaning.offers, area.controls or area.plate)

    def _fill(self, selection: Selection) -> None:
        seat = self.curtain.seats[0]
        self.model.carry_out(self.model.interaction(seat).fill(selection), None, self.model.clock(), seat)

    def _act(self, seat: int, action: ActionSpec, area: Area) -> None:
        meaning, about = self.model.interaction(seat).press(action), area.controls or area.plate
        if action.confirm and meaning.offers:
            answers = [MenuItem(action.confirm, partial(self.model.submit_now, each)) for each in meaning.offers]
            self.pointers.ask([MenuItem("Play on", lambda: None), *answers], about)
        else:
            self.pointers.carry_out(meaning, about, self.time, seat)
