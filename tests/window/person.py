"""Play any game with the pointer, knowing only the moves on offer and what the table shows."""

import random
import re

from pygame import Rect

BEAT = 0.4  # the app's seconds between two looks at the table
AT_ONCE = ("Show hand", "Done", "Skip", "No.")  # buttons that are pressed whenever they show
WAITS = ("moving", "paused", "counting", "announcing")


def play_to_the_end(window, seed=1):
    """Play until the result shows, and return the moves made. Each gesture must make the move that it was meant to."""
    chance, made = random.Random(seed), []
    for _ in range(4000):
        sight = window.look(BEAT)
        if sight["screen"] == "ResultScreen":
            return made
        if sight["screen"] == "RoundScreen":
            window.click("Next round")
        elif name := next((name for name in sight["widgets"] if name.startswith(AT_ONCE)), None):
            window.click(name)
        elif not any(map(sight.get, WAITS)) and (offers := within_reach(sight)):
            chance.shuffle(offers)
            offer = max(offers, key=lambda offer: offer["sense"])
            make(window, offer)
            window.look(0.1)
            while window.sight["unanswered"]:  # bots get their chance out of turn first
                window.look(BEAT)
            after = window.sight["record"]
            assert after.count(offer["move"]) > sight["record"].count(offer["move"]), f"{offer} was not made:\n{after}"
            made.append(offer["move"])
    raise AssertionError(f"the game does not end:\n{window.sight['record']}")


def within_reach(sight):
    zones = zones_of(sight)
    return [
        offer
        for offer in sight["offers"]
        if all(offer[end] in zones for end in ("source", "target") if offer[end])
        and (not offer["card"] or grip(sight, offer))
        and (offer["source"] or offer["target"] or button_of(offer) & set(sight["widgets"]))
    ]


def button_of(offer):
    return {offer["button"], offer["label"], f"{offer['action']} +1"}


def dial(window, offer):
    """Step up from the lowest number."""
    while offer["label"] not in window.sight["widgets"]:
        shown = next(name for name in window.sight["widgets"] if re.fullmatch(rf"{offer['button']}\D*\d+", name))
        gap = offer["number"] - int(re.search(r"\d+$", shown)[0])
        strides = (f"{offer['action']} +{stride}" for stride in (100, 10, 1) if stride <= gap)
        window.click(next(name for name in strides if name in window.sight["widgets"]))
    window.click(offer["label"])


def make(window, offer):
    zones = zones_of(window.sight)
    if offer["number"] is not None:
        dial(window, offer)
    elif offer["groups"]:
        window.click("Fill")
        window.look(BEAT)
        window.click(offer["button"])
    elif len(offer["cards"]) > 1:
        for card in offer["cards"]:
            window.click_at(grip(window.sight, offer | {"card": card})[0])
        window.click(offer["button"])
    elif offer["card"]:
        point, card = grip(window.sight, offer)
        if offer["target"]:
            cells = {cell["name"]: Rect(cell["rect"]) for cell in window.sight["table"]["cells"]}
            target = cells["{},{}".format(*offer["cell"])] if offer["cell"] else zones[offer["target"]]
            if onto := offer["onto"] or next(iter(offer["taken"]), None):
                target = grip(window.sight, {"source": offer["target"], "card": onto})[1]
            window.drag(point, (point[0] + target.centerx - card.centerx, point[1] + target.centery - card.centery))
        else:
            window.click_at(point)
            if (button := f"{offer['label']} {offer['card']}") in window.sight["widgets"]:
                window.click(button)
    elif zone := offer["source"] or offer["target"]:
        window.click_at(zones[zone].center)
    else:
        window.click(offer["label"] if offer["label"] in window.sight["widgets"] else offer["button"])
    while window.sight["menu"]:
        names = offer["label"], offer["confirm"], *offer["path"]
        window.click(next(name for name in names if name in window.sight["widgets"]))


def zones_of(sight):
    return {zone["name"]: Rect(zone["rect"]) for zone in sight["table"]["zones"]}


def grip(sight, offer):
    """A point on the offer's card that no other card covers, and the card's rectangle."""
    zone = zones_of(sight)[offer["source"]]
    cards = [(card["name"], Rect(card["rect"])) for card in sight["table"]["cards"]]
    for number, (name, rect) in enumerate(cards):
        if name == offer["card"] and zone.collidepoint(rect.center):
            for point in (rect.center, (rect.left + rect.width // 10, rect.top + rect.height // 12)):
                if not any(other.collidepoint(point) for _, other in cards[number + 1 :]):
                    return point, rect
    return None
