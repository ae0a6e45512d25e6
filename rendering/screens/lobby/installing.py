"""Install a packed game that is dropped on the lobby, asking before it takes another's place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game import KibitzError
from game.authoring.archives import read_pack
from game.authoring.installing import Taken, install
from rendering import theme
from rendering.screens.dialog import Answer, Dialog
from rendering.screens.dialogs import ProblemScreen
from rendering.screens.shell import Shell
from rendering.ui import Label, Style, Widget


class TakenScreen(Dialog):
    """A dropped game has the id of one that is here."""

    width = 640

    def __init__(self, app: Shell, taken: Taken, again: Callable[[str, bool], object]) -> None:
        replace = [Answer("Replace it", partial(again, taken.id, True))] if taken.replaceable else []
        answers = [Answer("Cancel"), *replace, Answer("Keep both", partial(again, taken.free, False))]
        super().__init__(app, "You have a game of this name", answers)
        self.first_focus, self.note = "Cancel", f"{taken} If you keep both, the new one is '{taken.free}'."

    def body(self, width: int) -> list[Widget]:
        return [Label(Rect(0, 0, width, 0), self.note, Style(self.px(theme.BODY), theme.MUTED), "centre", None)]


def install_dropped(
    app: Shell, file: Path, then: Callable[[str, Path], object], name: str | None = None, replacing: bool = False
) -> None:
    """Install a pack, and `then` hand on its game's id and definition."""
    try:
        done = install(read_pack(file), name, replacing)
    except Taken as taken:
        app.push(TakenScreen(app, taken, partial(install_dropped, app, file, then)))
    except KibitzError as error:
        app.push(ProblemScreen(app, "This game cannot be installed", str(error)))
    else:
        app.saves.notices.append(f"{done.name} is {'now' if done.anew else 'already'} in your lobby.")
        then(done.id, done.folder / f"{done.id}.yaml")
