# What PyInstaller puts into the download. Run it through build.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root = Path(SPECPATH).parent
sys.path.insert(0, str(root))

data = [(str(root / folder), folder) for folder in ("assets", "configs")]
for package in "font_source_sans_pro", "font_source_serif_pro":
    data += collect_data_files(package, includes=["**/*-Regular.ttf", "**/*-Bold.ttf"])

found = Analysis(
    [str(root / "main.py")],
    datas=data,
    hiddenimports=collect_submodules("Xlib.ext") if sys.platform == "linux" else [],  # it imports those by name
    excludes=["matplotlib", "numpy", "tkinter", "setuptools", "pkg_resources", "mypy"],
)
code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "win32":
    import pygame

    from rendering.window import icon

    picture = str(Path(workpath, "kibitz.png"))
    pygame.image.save(icon(256), picture)
    programs = [program("Kibitz", console=False, icon=picture), program("kibitz-cli", icon=picture)]
else:
    programs = [program("kibitz")]

COLLECT(*programs, found.binaries, found.datas, name="Kibitz")
