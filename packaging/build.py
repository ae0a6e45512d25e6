"""Build the download for this system: a folder that runs without Python. Usage: build.py [FOLDER]"""

import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent


def main() -> None:
    """Leave `Kibitz` in the folder, which is `dist` unless another is named."""
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else HERE.parent / "dist").resolve()
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={folder}", f"--workpath={scratch}"]
        PyInstaller.__main__.run([str(HERE / "kibitz.spec"), *options])
    if sys.platform == "linux":
        for path in HERE / "kibitz.desktop", HERE / "add-to-menu":
            shutil.copy(path, folder / "Kibitz")
        shutil.copy(HERE.parent / "assets/phone/icon.svg", folder / "Kibitz/kibitz.svg")
    print(f"Kibitz is in {folder / 'Kibitz'}")


if __name__ == "__main__":
    main()
