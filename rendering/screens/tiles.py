"""The tiles of games and parties in the lobby."""

import math
from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game import Face, Rules
from game.match.party import Playlist
from rendering import art, preferences, theme
from rendering.theme import Colour, Scale, Size
from rendering.ui import Button, Control, Label, Picture, Style, Widget, chip, line

CLOTHS = ((158, 48, 56), (40, 92, 164), (190, 122, 40), (104, 66, 156), (26, 128, 138), (168, 64, 116), (104, 128, 48))
BROKEN_CLOTH = (74, 78, 80)
CAPTION_HEIGHT = 204  # points below the picture
MOST_CARDS = 5
DAY = 1440  # minutes
UNITS = (
    ("month", 30 * DAY, 100 * DAY),
    ("day", DAY, DAY),
    ("min", 1, 0),
)  # each one's length, and from when it is used
PARTY_CLOTHS = CLOTHS[4:6]


class PresetButton(Button):
    """A label over a length of game."""

    length = ""

    def draw_content(self, surface: Surface, rect: Rect, ink: Colour) -> None:
        px = self.px
        super().draw_content(surface, rect.move(0, -rect.height // 6), ink)
        words = line(
            self.length, Style(px(theme.CAPTION + 1), ink if self.kind == "primary" else theme.MUTED), rect.width
        )
        surface.blit(words, words.get_rect(center=(rect.centerx, rect.centery + rect.height * 2 // 9)))


class Tile(Control):
    """The plate and its picture. A click on it does what its last button does."""

    focusable = False

    def __init__(
        self,
        rect: Rect,
        px: Scale,
        name: str,
        cloth: tuple[int, int, int],
        faces: Sequence[Face] | None,  # None while they are not known; none for a broken game
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(rect, px, name)
        self.cloth, self.faces, self.on_click = cloth, None if faces is None else tuple(faces), on_click

    def activate(self) -> None:
        self.on_click()

    def draw(self, surface: Surface) -> None:
        px, radius = self.px, self.px(theme.PANEL_RADIUS)
        surface.blit(art.rounded(self.rect.size, radius, (0, 0, 0, 70)), self.rect.move(0, px(4)))
        surface.blit(art.rounded(self.rect.size, radius, theme.PANEL), self.rect)
        surface.blit(_picture(self.rect.size, px, self.cloth, self.faces, astuple(preferences.current)), self.rect)
        outline, thickness = (theme.GOLD, 2) if self.hovered else (theme.EDGE, 1)
        surface.blit(art.rounded(self.rect.size, radius, None, outline, px(thickness)), self.rect)


@lru_cache(maxsize=16)
def _picture(tile: Size, px: Scale, cloth: tuple[int, int, int], faces: tuple[Face, ...] | None, _: object) -> Surface:
    """Drawn when the tile first scrolls into view, and again for other preferences."""
    size = _picture_size(Rect((0, 0), tile), px)
    picture = _spotlight(size, cloth)
    if faces is not None:
        sign = fan(faces, size) if faces else art.icon("warning", size[1] // 2, theme.BAD)
        picture.blit(sign, sign.get_rect(center=picture.get_rect().center))
    corners = art.rounded(tile, px(theme.PANEL_RADIUS), (255, 255, 255))
    picture.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def game_tile(
    rect: Rect,
    px: Scale,
    number: int,
    rules: Rules,
    cover: Sequence[Face] | None,
    on_play: Callable[[], object],
    on_set_up: Callable[[], object],
    company: str = "",
) -> list[Widget]:
    """The tile of a game that can be played. Its `number` in the lobby gives it a colour unlike its neighbours'."""
    tile = Tile(rect, px, rules.id, CLOTHS[number % len(CLOTHS)], cover, on_set_up)
    quick = rules.presets["quick"]
    facts = {"person": company or player_range(*rules.players), "clock": duration(quick.minutes, rules.minutes)}
    inner = _caption_box(rect, px)
    buttons = _buttons(inner, px, rules.id, "Play now", on_play, on_set_up)
    buttons[0] = play = PresetButton(buttons[0].rect, px, "Play now", on_play, "primary", name=buttons[0].name)
    both = f"{quick.label}, {duration(quick.minutes)}"
    fits = Style(px(theme.CAPTION + 1)).width(both) < play.rect.width - px(6)
    play.length = both if fits else f"{duration(quick.minutes)} game"
    play.tip = f"{quick.label}: about {duration(quick.minutes)}. Set up has the other lengths."
    tile.tip = rules.about
    if rules.calendar:
        buttons[0].tip = "Start the shortest game for two people, with no questions"
    return [tile, *_words(inner, px, rules.name, rules.about), *_facts(inner, px, facts), *buttons]


def party_tile(
    rect: Rect,
    px: Scale,
    number: int,
    playlist: Playlist,
    under_way: bool,
    on_play: Callable[[], object],
    on_set_up: Callable[[], object],
) -> list[Widget]:
    """The tile of a party that can be played, or gone on with."""
    name, inner, count = f"party {playlist.id}", _caption_box(rect, px), len(playlist.rounds)
    facts = {
        "person": player_range(*playlist.players),
        "clock": duration(playlist.minutes),
        "star": f"{count} round{'s' * (count > 1)}",
    }
    return [
        Tile(rect, px, name, PARTY_CLOTHS[number % len(PARTY_CLOTHS)], _party_cover(playlist), on_set_up),
        *_words(inner, px, f"Party: {playlist.name}", playlist.about),
        *_facts(inner, px, facts),
        *_buttons(inner, px, name, "Resume" if under_way else "Play now", on_play, on_set_up),
    ]


def broken_tile(rect: Rect, px: Scale, name: str, on_click: Callable[[], object]) -> list[Widget]:
    """The tile of a game or party whose file cannot be read."""
    inner = _caption_box(rect, px)
    button = Rect(inner.left, inner.bottom - px(theme.CONTROL), inner.width, px(theme.CONTROL))
    return [
        Tile(rect, px, name, BROKEN_CLOTH, (), on_click),
        *_words(inner, px, name, "Its file has a mistake, so it cannot be played yet."),
        Button(button, px, "See what is wrong", on_click, name=f"problem {name}"),
    ]


def player_range(fewest: int, most: int) -> str:
    """How many can play."""
    return f"{fewest}–{most} players" if most > fewest else f"{most} player{'s' if most > 1 else ''}"


def duration(*minutes: int) -> str:
    """How long it takes, from the shortest way of playing to the longest."""
    unit, length = next((unit, length) for unit, length, since in UNITS if since <= max(0, min(minutes)))
    least, most = round(min(minutes) / length), round(max(minutes) / length)
    unit += "s" * (most > 1 and length > 1)
    return f"{least}–{most} {unit}" if least < most else f"{most} {unit}"


def fan(faces: Sequence[Face], size: Size) -> Surface:
    """Cards spread as in a hand, as large as fits."""
    faces = faces[:MOST_CARDS]
    width = round(min(size[1] * 0.5, size[0] / (1.35 + 0.3 * len(faces))))
    surface = Surface(size, pygame.SRCALPHA)
    radius = width * 1.75
    for number, face in enumerate(faces):
        angle = math.radians((number - (len(faces) - 1) / 2) * 10.5)
        centre = size[0] / 2 + radius * math.sin(angle), size[1] * 0.485 + radius * (1 - math.cos(angle))
        card = _tilted(face, width, -math.degrees(angle))
        surface.blit(card, card.get_rect(center=(round(centre[0]), round(centre[1]))))
    return surface


def _tilted(face: Face, width: int, degrees: float) -> Surface:
    """A card on its shadow, turned at twice the size so that it stays sharp."""
    picture = art.face(face, 2 * width)
    card = art.shadow(2 * width, width // 12).copy()
    if not art.is_card(face):
        card.fill((0, 0, 0, 0))
    card.blit(picture, picture.get_rect(center=card.get_rect().center))
    turned = pygame.transform.rotozoom(card, degrees, 1)
    return pygame.transform.smoothscale(turned, (turned.get_width() // 2, turned.get_height() // 2))


def _spotlight(size: Size, colour: tuple[int, int, int]) -> Surface:
    """A cloth that is lit in the middle."""
    light = Surface((17, 17), pygame.SRCALPHA)
    for x in range(17):
        for y in range(17):
            light.set_at((x, y), pygame.Color(colour).lerp(theme.NIGHT, min(0.7, ((x - 8) ** 2 + (y - 7) ** 2) / 240)))
    return pygame.transform.smoothscale(light, size)


def _party_cover(playlist: Playlist) -> list[Face]:
    """A different card for each round, and any object on top of them."""
    faces: list[Face] = []
    for each in playlist.rounds:
        faces += [face for face in each.rules.cover() if face not in faces][-1:]
    return sorted(faces[:MOST_CARDS], key=art.is_card, reverse=True)


def _picture_size(rect: Rect, px: Scale) -> Size:
    """The picture lies above the caption, or beside it on a tile that is no taller than one."""
    above = rect.height - px(CAPTION_HEIGHT)
    return (rect.width, above) if above > 0 else (rect.height, rect.height)


def _caption_box(rect: Rect, px: Scale) -> Rect:
    left = 0 if rect.height > px(CAPTION_HEIGHT) else rect.height
    box = Rect(rect.left + left, rect.bottom - px(CAPTION_HEIGHT), rect.width - left, px(CAPTION_HEIGHT))
    return box.inflate(-2 * px(18), -2 * px(14)).move(0, -px(3))


def _words(inner: Rect, px: Scale, name: str, about: str) -> list[Widget]:
    title = Label(Rect(inner.topleft, (inner.width, px(38))), name, Style(px(26), bold=True, serif=True))
    box = Rect(inner.left, inner.top + px(39), inner.width, 0)
    return [title, Label(box, about, Style(px(theme.SMALL), theme.MUTED), max_lines=2)]


def _facts(inner: Rect, px: Scale, facts: dict[str, str]) -> list[Widget]:
    """A row of chips, from texts by their icons."""
    widgets: list[Widget] = []
    for icon, text in facts.items():
        left = widgets[-1].rect.right + px(theme.TIGHT) if widgets else inner.left
        widgets.append(
            Picture(
                chip(
                    text, Style(px(theme.CAPTION + 1), zoom=min(1.1, preferences.current.text_size)), theme.SUNKEN, icon
                ),
                (left, inner.top + px(88)),
            )
        )
    return widgets


def _buttons(
    inner: Rect, px: Scale, name: str, label: str, on_play: Callable[[], object], on_set_up: Callable[[], object]
) -> list[Widget]:
    half = (inner.width - px(10)) // 2
    button = Rect(inner.left, inner.bottom - px(theme.CONTROL), half, px(theme.CONTROL))
    return [
        Button(button, px, label, on_play, "primary", name=f"play {name}"),
        Button(button.move(inner.width - half, 0), px, "Set up", on_set_up, name=f"set up {name}"),
    ]
