"""What a phone is told only when it asks: why not, what if, a hint, and the pages that it reads."""

from collections.abc import Callable

from game import Attempt, blocks
from game.interaction.interaction import Interaction
from game.match.match import Match
from game.match.story.log import MOST_LINES
from rendering.phone.messages import answer_message, attempt_message, line_fields, offer_fields, row_fields
from rendering.phone.protocol import Message, written


def reply(match: Match, seat: int, question: Message) -> str:
    """The answer to a message of one of the types in `QUESTIONS`."""
    return QUESTIONS[question["type"]](match, seat, question)


def may_hint(match: Match, seat: int) -> bool:
    """In a race between people a hint would not be fair."""
    return seat in match.people and not (match.game.race and len(match.people) > 1)


def _attempt(match: Match, seat: int, question: Message) -> str:
    return attempt_message(question["id"], match.view(seat).attempt(question["action"], question["groups"]))


def _dial(match: Match, seat: int, question: Message) -> str:
    view, name, number = match.view(seat), question["action"], question["number"]
    offer, action = view.dialled(name, number), match.game.actions.get(name)
    reason = (
        None if offer else (action and view.why_not(f"{seat} {action.verb} {number}")) or "That cannot be done now."
    )
    return attempt_message(question["id"], Attempt([offer] if offer else [], reason, "", ()))


def _why(match: Match, seat: int, question: Message) -> str:
    view, source, target = match.view(seat), question["source"], question["target"]
    if source not in view.zones or (target is not None and target not in view.zones):
        return answer_message(question["id"], "There is no such pile.")
    reason = Interaction(lambda: view).why_not(source, question["card"], target, question.get("onto"))
    return answer_message(question["id"], reason)


def _hint(match: Match, seat: int, question: Message) -> str:
    if not may_hint(match, seat):
        return answer_message(question["id"], "There are no hints in a race between people, or for a bot's seat.")
    if match.ending or not match.view(seat).legal_moves():
        return answer_message(question["id"], "You have no move to make just now.")
    offer = match.hint(seat)
    return written("hint", id=question["id"], offer=offer and offer_fields(offer), why=offer and match.reason(seat))


def _read(match: Match, seat: int, question: Message) -> str:
    if page := _PAGES.get(question["page"]):
        return written("page", id=question["id"], page=question["page"], **page(match, seat))
    return answer_message(question["id"], "There is no such page.")


def _log(match: Match, seat: int) -> Message:
    lines = match.story.log(seat)[-MOST_LINES:]
    return {"lines": [line_fields(line) for line in lines], "fresh": len(match.story.news(seat).lines)}


def _story(match: Match, seat: int) -> Message:
    entries = match.diary().entries[-MOST_LINES:] if match.game.calendar else ()
    return {
        "entries": [
            {"date": match.date(each.time), "seat": each.seat, "text": each.text, "kept": each.kept}
            | {"words": each.shown[0].face.text if each.shown else ""}
            for each in entries
        ]
    }


_PAGES: dict[str, Callable[[Match, int], Message]] = {
    "rules": lambda match, seat: {"blocks": blocks(match.rulebook.text)},
    "reference": lambda match, seat: {"blocks": blocks(match.rulebook.reference)},
    "scores": lambda match, seat: {"rows": [row_fields(match.game, row) for row in match.story.sheet()]},
    "log": _log,
    "story": _story,
}
QUESTIONS = {"attempt": _attempt, "dial": _dial, "why": _why, "hint": _hint, "read": _read}
