"""Definitions to work on: the starter, with changes."""

from game.files import resource

STARTER = resource("configs/templates/starter.yaml").read_text(encoding="utf-8")


def changed(*pairs, text=STARTER):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def draft(folder, *pairs, name="draft.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(changed(*pairs), encoding="utf-8")
    return path
