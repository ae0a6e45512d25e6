"""The words round the cards: the bar, the prompt and the log."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect, Surface

from game import Badge, View
from game.match.story.log import Line
from game.people.seats import Seat
from rendering import art, theme
from rendering.table.model.seat_devices import seat_colour
from rendering.table.model.table import TableModel
from rendering.table.painter import Sprite, sprite
from rendering.theme import Colour, Scale
from rendering.ui import Style, chip, line, paragraph
from rendering.ui.text import wrap

BAR = theme.faded(theme.NIGHT, 190)
URGENT = 10  # seconds left from which the clock is red
MOST_LINES = 80  # of the log, that any window has room for
STUCK = "No useful move is left. Undo (U), start again (A), or deal anew (N)."


def worded(badge: Badge) -> str:
    """A badge on one line."""
    return ": ".join(filter(None, (badge.label, badge.text)))


def standing(view: View) -> list[str]:
    """What holds for the whole table."""
    return [worded(each) for each in view.badges if not each.zone and each.seat is None]


def taken_by(view: View, zone: str) -> str:
    """Who took the cards that last left a zone."""
    takers = view.takers[zone]
    return f"{' & '.join(view.names[seat] for seat in takers)} took it" if takers else ""


def prompt(model: TableModel) -> tuple[str, Colour]:
    """What is happening, or what the people at the screen should do."""
    view, curtain, said = model.playback.view, model.curtain, model.playback.said
    asked = view.to_act if model.curtain.awaited else view.asked
    if view.over:
        return " ".join(view.verdict) or "The game is over.", theme.GOLD_LIGHT
    if not model.match.caught_up and (said or not view.game.race) and model.playback.busy:
        return (said.text if said else ""), theme.GOLD_LIGHT
    if model.match.stuck:
        return STUCK, theme.GOLD_LIGHT
    if curtain.seat is not None and curtain.looking:
        who = f"{view.names[curtain.seat]}: " if curtain.needed else ""
        return f"{who}{'take over' if curtain.down else 'Look at the open hands'}, then press Done", theme.GOLD_LIGHT
    phones = sorted(model.match.connected.intersection(model.match.people))
    if lookers := [view.names[seat] for seat in phones if curtain.phone_looks(seat)]:
        return f"Waiting for {', '.join(lookers)} to look and press Done", theme.GOLD_LIGHT
    if window := model.match.window:
        return f"{', '.join(view.names[seat] for seat in window.seats)} may {window.action.verb}", theme.GOLD_LIGHT
    absent = (
        seat for seat in model.match.people if model.match.seats[seat].phone and seat not in model.match.connected
    )
    if model.match.listeners and (away := [view.names[seat] for seat in absent if seat in asked]):
        return f"No phone is connected for {', '.join(away)}", theme.BAD
    if model.match.countdown.ends is not None:
        return "Get ready", theme.GOLD_LIGHT
    if view.game.race:
        return (said.text, theme.GOLD_LIGHT) if said else (view.prompt, theme.TEXT)
    if curtain.seat is not None and curtain.seat in asked:
        who = f"{view.names[curtain.seat]}'s turn" if len(model.match.people) > 1 else "Your turn"
        task = "" if curtain.down else model.match.view(curtain.seat).prompt  # it may tell of the hand
        return (f"{who} · {task}" if task else who), theme.TEXT
    if said:
        return said.text, theme.GOLD_LIGHT
    return ("Waiting for " + ", ".join(view.names[seat] for seat in asked) if asked else ""), theme.MUTED


def time_left(seconds: float) -> str:
    """A time in minutes and seconds, or if it is long in hours or days."""
    for unit, length in (("days", 86400), ("hours", 3600)):
        if seconds >= 2 * length:
            return f"{round(seconds / length)} {unit}"
    return "{}:{:02}".format(*divmod(ceil(seconds), 60))


def seconds_left(model: TableModel) -> float | None:
    """The time until the game's next timer runs out."""
    due = None if model.playback.ending or model.match.over else model.match.view(model.curtain.eyes).next_timer
    return None if due is None else max(0, due - model.match.now) / 1000


def tallied(model: TableModel) -> list[tuple[str, str]]:
    """A patience's clock and its count of moves, each with its icon."""
    match = model.match
    if not match.game.patience:
        return []
    seconds = (model.playback.view.time if match.over else match.now) // 1000
    return [("{}:{:02}".format(*divmod(seconds, 60)), "clock"), (f"{match.made} move{'s' * (match.made != 1)}", "")]


def bar(model: TableModel, right: int, news: tuple[str, Colour]) -> list[Sprite]:
    """The game's name, what holds for the whole table, and a line of news in the room left of `right`."""
    view, layout = model.playback.view, model.stage.layout
    rect, px = layout.bar, Scale(layout.scale)
    facts = [(f"Round {view.round}", "")] if view.round > 1 and all(b.label != "Round" for b in view.badges) else []
    if view.game.cooperative:
        facts.append((f"{view.game.score_label}: {view.scores[0]}", ""))
    facts += tallied(model)
    general = [each for each in view.badges if not each.zone and each.seat is None]
    facts += [(worded(each), "") for each in general if not (each.track and layout.board)]
    pictures = [line(view.game.name, Style(px(22), theme.GOLD, bold=True, serif=True), px(220))]
    pictures += [chip(text, Style(px(15), bold=True), theme.RAISED, icon, px(300)) for text, icon in facts]
    if (left := seconds_left(model)) is not None:
        style = Style(px(15), theme.BAD if left <= URGENT else theme.TEXT, bold=True)
        pictures.append(chip(time_left(left), style, theme.RAISED, "clock"))
    sprites, x = [sprite(art.rounded(rect.size, 0, BAR), topleft=rect.topleft)], px(16)
    for each in pictures:
        if x + each.get_width() <= right:  # the reference has whatever finds no room
            sprites.append(sprite(each, midleft=(x, rect.centery)))
            x += each.get_width() + px(12)
    words = line(news[0], Style(px(16), news[1]), max(0, right - x - px(12)))
    at = words.get_rect(center=rect.center).clamp(Rect(x, 0, max(0, right - x - px(12)), rect.height))
    return [*sprites, (words, at.topleft)]


def prompt_line(rect: Rect, centre: int, text: str, colour: Colour, px: Scale) -> list[Sprite]:
    """The prompt, as near to `centre` as it can be. One that is too long for two lines grows upwards on a plate."""
    style = Style(px(20), colour, bold=True)
    for size in (16, 14):
        if len(wrap(text, style, rect.width)) > (1 if size == 16 else 2):
            style = Style(px(size), colour, bold=True)
    even = min(rect.width, style.width(text) * 3 // 5)  # so that no word is left alone on a second line
    halves = len(wrap(text, style, rect.width)) == len(wrap(text, style, even)) == 2
    words = paragraph(text, style, even if halves else rect.width, "centre")
    at = words.get_rect(center=(centre, rect.centery)).clamp(rect)
    if len(wrap(text, style, rect.width)) <= 2:
        return [(words, at.topleft)]
    at.bottom = rect.bottom
    ground = art.rounded(at.inflate(px(8), px(6)).size, px(8), theme.PANEL, theme.EDGE)
    return [sprite(ground, center=at.center), (words, at.topleft)]


def fitted(text: str, colour: Colour, rect: Rect, largest: int) -> Surface:
    """One bold line, in smaller letters if it would be wider than `rect`."""
    styles = [Style(size, colour, bold=True) for size in range(largest, largest // 2, -1)]
    return line(text, next((each for each in styles if each.width(text) <= rect.width), styles[-1]), rect.width)


def log(entries: Sequence[Line], rect: Rect, px: Scale, seats: Sequence[Seat]) -> list[Sprite]:
    """As many of the last entries as fit, in order."""
    fitting, y = list[tuple[Line, Style, Surface]](), rect.top + px(10)
    for entry in reversed(entries or [Line("No moves yet.")]):
        style = Style(px(15), theme.MUTED if entry.detail else theme.GOLD_LIGHT if entry.seat is None else theme.TEXT)
        words = paragraph(entry.text, style, rect.width - px(38), max_lines=12)
        if (y := y + words.get_height() + px(5)) > rect.bottom:
            break
        fitting.append((entry, style, words))
    sprites, y = [sprite(art.rounded(rect.size, 0, BAR), topleft=rect.topleft)], rect.top + px(10)
    for entry, style, words in reversed(fitting):
        if entry.seat is not None:
            dot = _dot(seat_colour(seats, entry.seat), px)
            sprites.append(sprite(dot, center=(rect.left + px(15), y + style.leading // 2)))
        sprites.append(sprite(words, topleft=(rect.left + px(28), y)))
        y += words.get_height() + px(5)
    return sprites


def _dot(colour: theme.Colour, px: Scale) -> Surface:
    return art.rounded((px(8), px(8)), px(4), colour)
