"""The way from a dealt game to its table, which leads through the join screen when people need devices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import Game, State
from game.loading import freeze
from game.match.match import Match
from game.people.seats import Seat, on_phones
from rendering import theme
from rendering.input import Hands
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.screen import Screen
from rendering.screens.setup.join import FACE_UP, JoinScreen
from rendering.screens.shell import Shell
from rendering.table.layout.layout import fits


def crowding(game: Game, people: int, size: theme.Size) -> str:
    """A warning, if so many people would have cards too small to race with."""
    if not game.race or people < 2 or fits(game, people, size):
        return ""
    return f"{people} people do not fit this window: their cards will be small. Enlarge it (F11), or seat more bots."


def sit_down(
    app: Shell,
    state: State,
    seats: Sequence[Seat],
    show: Callable[[Screen], None],
    turn_seconds: int = 0,
    own_devices: bool = False,
    order: Sequence[Seat] = (),
) -> None:
    """Begin a save, and show its game."""
    opened = partial(app.saves.begin, state, seats, app.clock, turn_seconds)
    seat_people(app, state.game, seats, opened, show, own_devices, order, naming=True)


def carry_on(app: Shell, save: Path, show: Callable[[Screen], None], phones: bool = False) -> None:
    """Show a saved game; with `phones`, on phones even if it began without. Raises a KibitzError if it cannot be."""
    first = app.saves.resume(save, app.clock)
    first.doubt_jumps()
    assert first.save
    path = first.save.file.path

    def opened() -> Match:
        """While people join, the lobby may let go of the save."""
        return first if first.save in app.saves.open else app.saves.resume(path if path.exists() else save, app.clock)

    first.pause()  # until the table is shown
    seats = [replace(seat) for seat in first.seats]
    if first.timed_out and not phones:  # its story has the way back, which the phones' table lacks
        seats = [replace(seat, phone=False) for seat in seats]
    seat_people(app, first.game, on_phones(seats) if phones else seats, opened, show)


def seat_people(
    app: Shell,
    game: Game,
    seats: Sequence[Seat],
    opened: Callable[[], Match],
    show: Callable[[Screen], None],
    own_devices: bool = False,
    order: Sequence[Seat] = (),
    naming: bool = False,
) -> None:
    """Phones join first. Then people who race, or want their own devices: in `order`, or else seat by seat."""
    freeze()
    app.room.dress(seats)
    if game.calendar and not any(seat.phone for seat in seats):
        show(CalendarScreen(app, opened()))
        return
    people = [number for number, seat in enumerate(seats) if seat.kind == "person"]
    if order:
        people.sort(key=lambda number: order.index(seats[number]))

    def start(devices: dict[int, int]) -> None:
        hands = {people[person]: device for person, device in devices.items()}
        app.company.note(seats, hands)
        match = opened()
        match.doubt_jumps()
        match.follow(seats)
        match.resume()
        show(TableScreen(app, match, hands))

    def take_devices() -> None:
        notes = [FACE_UP if game.open_hands and len(people) > 1 else "", crowding(game, len(people), app.size)]
        hand_out(app, [seats[number] for number in people], people, game.race, own_devices, notes, start)

    after_phones(app, game.name, seats, take_devices, naming)


def hand_out(
    app: Shell,
    people: Sequence[Seat],
    numbers: Sequence[int],
    race: bool,
    asked: bool,
    notes: Sequence[str],
    then: Callable[[Hands], None],
) -> None:
    """Go on with each person's device, by their place in `people`. Only those who need one and have none are asked."""
    held, present = app.company.hands(people), app.devices.present
    if race:
        first = {device: at for at, device in reversed(held.items())}
        held = {at: device for at, device in held.items() if first[device] == at or present[device].kind == "touch"}
    kinds = {person.device.partition(" ")[0] for seat in people if (person := app.room.seated(seat))}
    wanted = (race and len(people) > 1) or bool(kinds - {"", "system", "mouse" if len(people) == 1 else ""})
    if not people or not (asked or wanted):
        then({})
    elif len(held) == len(people) and not asked:
        then(held)
    else:
        colours = [
            theme.seat_colour(at if seat.colour is None else seat.colour)
            for at, seat in zip(numbers, people, strict=True)
        ]
        names, notes = [seat.name for seat in people], [note for note in notes if note]
        app.push(JoinScreen(app, names, then, notes, race, colours, None if asked else held))


def after_phones(app: Shell, title: str, seats: Sequence[Seat], then: Callable[[], None], naming: bool) -> None:
    """Go on once the seats that are for phones have been taken, or at once if there are none."""
    if any(seat.phone for seat in seats):
        from rendering.screens.setup.phones import gather  # here, so that no other table waits for its libraries

        gather(app, title, seats, then, naming)
    else:
        then()
