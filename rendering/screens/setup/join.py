"""The screen on which each person takes a seat with a mouse, a pad, a finger or some keys."""

from collections.abc import Callable, Mapping, Sequence
from math import dist

from pygame import Rect

from rendering import art, theme
from rendering.input import ClusterEvent, DeviceEvent, PointerEvent
from rendering.input.clusters import CLUSTERS, SLOTS
from rendering.screens.form import Form
from rendering.screens.settings.keys import KeysScreen
from rendering.screens.setup.join_art import device_picture, key_cap, key_places
from rendering.screens.shell import Shell
from rendering.theme import Colour, Size
from rendering.ui import Button, Label, Picture, Style, Widget

MOMENT = 0.8  # seconds for which everybody sees the full table before the game starts
TITLE = "Click, or press a button, to take a seat"
FACE_UP = "You share a screen, so hands are played face up."
OTHER_INPUTS = "One person can have the mouse; others can use gamepads, a touch screen or the keys."
CLUSTER_HEIGHT = 146


class JoinScreen(Form):
    """Closes itself, then gives `on_done` each person's device by their place in `names`; or nothing, if skipped."""

    def __init__(
        self,
        app: Shell,
        names: Sequence[str],
        on_done: Callable[[dict[int, int]], None],
        notes: Sequence[str] = (),
        race: bool = True,
        colours: Sequence[Colour] = (),
        taken: Mapping[int, int] | None = None,
        on_back: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.names, self.on_done, self.notes, self.race = names, on_done, notes, race
        self.colours = colours or [theme.seat_colour(number) for number in range(len(names))]
        self.taken, self.on_back = dict(taken or {}), on_back
        self._cards: list[Rect] = []
        self._starts: float | None = None
        app.devices.listen()

    def resize(self, size: Size) -> None:
        self.app.devices.labels = {
            device: (self.names[person], self.colours[person]) for person, device in sorted(self.taken.items())[::-1]
        }
        super().resize(size)

    def covered(self) -> None:
        super().covered()
        self.app.devices.release()

    def uncovered(self) -> None:
        self.app.devices.capture()
        self._changed()

    def focus(self, focused: bool) -> None:
        if focused:
            self.app.devices.capture()

    def escape(self) -> None:
        if self.on_back:
            self.app.devices.seat({}, {})
            self.app.pop()
            self.on_back()
        elif len(self.app.screens) == 1:
            self.app.to_lobby()
        else:
            self.app.rest()
            self.app.pop()

    def pointer(self, event: PointerEvent) -> None:
        if event.kind == "press" and not self.controls.at(event.position):
            unmoved = dist(event.position, self.bounds.center) < self.px(theme.GAP)  # where every new cursor starts
            self._take(event.device, -1 if unmoved else Rect(event.position, (1, 1)).collidelist(self._cards))
        else:
            super().pointer(event)

    def cluster(self, event: ClusterEvent) -> None:
        self._take(event.device)

    def device(self, event: DeviceEvent) -> None:
        self.taken = {person: device for person, device in self.taken.items() if device != event.device.id}
        self._changed()

    def update(self, now: float) -> float | None:
        if self._starts is None or now < self._starts:
            return None if self._starts is None else self._starts - now
        self._finish(self.taken)
        return 0

    def build(self) -> list[Widget]:
        px, page = self.px, self.page(self.px(28))
        title = Label(Rect(page.topleft, (page.width, 0)), TITLE, Style(px(40), theme.GOLD, True, True), "centre")
        status = Label(Rect(page.left, title.rect.bottom, page.width, 0), self._status(), Style(px(22)), "centre")
        foot = Rect(page.left, page.bottom - px(theme.CONTROL), page.width, px(theme.CONTROL))
        keys = Rect(page.left, foot.top - px(CLUSTER_HEIGHT + 16), page.width, px(CLUSTER_HEIGHT))
        notes = self._notes(Rect(page.left, keys.top - px(12), page.width, 0))
        top, bottom = status.rect.bottom + px(20), min([keys.top, *(note.rect.top for note in notes)]) - px(16)
        seats = self._seats(Rect(page.left, top, page.width, bottom - top))
        return [title, status, *seats, *notes, *self._clusters(keys), *self._buttons(foot)]

    @property
    def _next(self) -> int | None:
        return next((person for person in range(len(self.names)) if person not in self.taken), None)

    def _take(self, device: int, pointed: int = -1) -> None:
        """In a race a device serves one seat, except a touch screen, which has room for many fingers.

        It goes to the seat that is `pointed` at, or to whoever had it last, or to the next.
        """
        kind = self.app.devices.present[device].kind
        shared = kind == "touch" or not self.race
        last = self.app.company.last_holder(device)
        own = (at for at, name in enumerate(self.names) if last and name == last.name)
        person = next((each for each in (pointed, *own) if each >= 0 and each not in self.taken), self._next)
        if person is not None and (shared or device not in self.taken.values()):
            self.taken[person] = device
            self._changed()

    def _changed(self) -> None:
        self._starts = self.app.clock() + MOMENT if self._next is None else None
        self.resize(self.app.size)

    def _clear(self) -> None:
        self.taken = {}
        self._changed()

    def _finish(self, taken: dict[int, int]) -> None:
        self.app.devices.seat({}, {})
        self.app.dismiss()
        self.on_done(dict(sorted(taken.items())))

    def _status(self) -> str:
        if (person := self._next) is None:
            return "Everybody is in. Here we go!"
        sharing = "" if self.race else " To share a device, click or press again."
        return (
            f"{self.names[person]} is next, or click your own name. Use a mouse, a gamepad, keys or a finger.{sharing}"
        )

    def _notes(self, foot: Rect) -> list[Widget]:
        """What people should know, stacked up from the foot."""
        px, problem = self.px, self.app.devices.problem
        lines = [*self.notes, *([f"{problem}\n{OTHER_INPUTS}"] if problem else [])]
        if not lines:
            return []
        label = Label(foot, "\n".join(lines), Style(px(theme.BODY), theme.GOLD_LIGHT), "centre", 5)
        label.rect.bottom = foot.top
        return [label]

    def _seats(self, box: Rect) -> list[Widget]:
        count, gap = len(self.names), self.px(theme.GAP)
        rows = (count + 4) // 5
        columns = -(-count // rows)
        width = min(self.px(290), (box.width + gap) // columns - gap)
        height = min(self.px(280), (box.height + gap) // rows - gap)
        widgets, self._cards = [], []
        for person in range(count):
            row, column = divmod(person, columns)
            across = min(columns, count - row * columns)
            left = box.centerx + round((column - across / 2) * (width + gap) + gap / 2)
            top = box.centery + round((row - rows / 2) * (height + gap) + gap / 2)
            self._cards.append(Rect(left, top, width, height))
            widgets += self._seat(self._cards[-1], person)
        return widgets

    def _seat(self, rect: Rect, person: int) -> list[Widget]:
        px, colour = self.px, self.colours[person]
        device = self.app.devices.present.get(self.taken.get(person, -1))
        is_next, tall = person == self._next, rect.height >= px(170)
        edge = colour if device else theme.GOLD if is_next else theme.EDGE
        plate = art.rounded(rect.size, px(theme.PANEL_RADIUS), theme.PANEL if device else theme.GLASS, edge, px(2))
        side = rect.height - px(130) if tall else min(px(64), rect.height - px(20))
        picture = device_picture(device.kind if device else None, min(side, px(130)), colour)
        if tall:
            place = picture.get_rect(center=(rect.centerx, rect.top + px(24) + side // 2))
            words = Rect(rect.left + px(10), rect.bottom - px(88), rect.width - px(20), 0)
        else:
            place = picture.get_rect(midleft=(rect.left + px(12), rect.centery))
            words = Rect(place.right + px(6), rect.centery - px(27), rect.right - place.right - px(12), 0)
        name = Label(words, self.names[person], Style(px(28 if tall else 20), colour, bold=True), "centre")
        has = device.name if device else "Your turn to join" if is_next else "Waiting"
        ink = theme.TEXT if device else theme.GOLD_LIGHT if is_next else theme.MUTED
        below = Label(words.move(0, name.rect.height), has, Style(px(theme.BODY), ink), "centre")
        return [Picture(plate, rect.topleft), Picture(picture, place.topleft), name, below]

    def _clusters(self, box: Rect) -> list[Widget]:
        px, gap, devices = self.px, self.px(theme.GAP), self.app.devices
        width = (box.width + gap) // len(CLUSTERS) - gap
        widgets: list[Widget] = []
        for number, cluster in enumerate(CLUSTERS):
            rect = Rect(box.left + number * (width + gap), box.top, width, box.height)
            owner, colour = devices.labels.get(cluster.id, ("", theme.PAPER))
            head = Rect(rect.left + px(12), rect.top + px(10), rect.width - px(24), 0)
            name = f"{cluster.name}: {owner}" if owner else cluster.name
            widgets += [
                Picture(art.rounded(rect.size, px(theme.PANEL_RADIUS), theme.GLASS), rect.topleft),
                Label(head, name, Style(px(theme.BODY), colour, bold=True), "centre"),
            ]
            places = key_places(Rect(head.left + px(6), rect.top + px(42), head.width - px(12), px(90)), px(5))
            for slot in range(SLOTS):
                cap = key_cap(devices.key_label(cluster.id, slot), slot, places[slot].size, colour, px)
                widgets.append(Picture(cap, places[slot].topleft))
        return widgets

    def _buttons(self, foot: Rect) -> list[Widget]:
        px = self.px

        def at(left: int, points: int) -> Rect:
            return Rect(left, foot.top, px(points), foot.height)

        keys = at(foot.left + px(142), 190)
        return [
            Button(at(foot.left, 130), px, "Back", self.escape, "glass", icon="left"),
            Button(keys, px, "Change keys", lambda: self.app.push(KeysScreen(self.app)), "glass", icon="gear"),
            Button(at(foot.right - px(432), 170), px, "Start over", self._clear, "glass", enabled=bool(self.taken)),
            Button(at(foot.right - px(250), 250), px, "Skip: share one mouse", lambda: self._finish({}), name="Skip"),
        ]
