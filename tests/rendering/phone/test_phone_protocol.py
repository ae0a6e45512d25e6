"""What the protocol offers besides single moves: seats by name, moves made together, numbers, pages, plain requests."""

import json

from game import load
from rendering.phone import room
from tests.rendering.phone.phone import asynchronous, until, visiting
from tests.rendering.phone.room import Table, reach, still


async def standing(visitors):
    phone = await visitors.connect()
    await phone.hello(visitors.code)
    return phone


@asynchronous
async def test_no_phone_sees_a_dealt_seat_of_another_name_without_a_yes():
    with Table("briscola", ["phone", "phone"]) as table:
        async with visiting(table.url) as visitors:
            await visitors.fill(2)
            table.do(lambda: [table.room.release(seat) for seat in (0, 1)])
            wrong, rival = await standing(visitors), await standing(visitors)
            assert (await wrong.sit("Guest 1", 0))["asking"] == (await rival.sit("Cleo"))["asking"] == 0
            assert (await wrong.sit("guest 1"))["seat"] == 1
            [claim] = table.room.claims
            assert claim.name == "Cleo" and (await visitors.join("Guest 0")).seat == 0
            table.do(lambda: table.room.settle(claim, True))  # too late: its owner has come
            assert (await rival.next("seats"))["asking"] is None and not rival.view


@asynchronous
async def test_a_granted_claim_voids_the_old_token_and_asking_is_limited():
    with Table("briscola", ["phone", "phone"]) as table:
        async with visiting(table.url) as visitors:
            ann, _ = await visitors.fill(2)
            again = await standing(visitors)
            assert (await again.sit("Guest 0"))["asking"] == 0 and not again.view
            table.do(lambda: table.room.settle(table.room.claims[0], True))
            assert (await until(lambda: again.view))["zones"] == ann.view["zones"]
            await ann.next("seats")
            assert (await ann.hello(table.code, ann.token))["type"] == "seats"
            answers = [await ann.sit("Guest 1") for _ in range(room.CLAIMS)]
            assert [each["asking"] for each in answers] == [1] * (room.CLAIMS - 1) + [None]


@asynchronous
async def test_moves_that_belong_together_are_all_made_or_none():
    with still(load("hearts").start(4, 1)) as table:
        async with visiting(table.url) as visitors:
            [ann] = await visitors.fill(1)
            cards = [card["id"] for card in ann.view["zones"]["hand.0"][:3]]
            [offer] = (await ann.ask("attempt", action="pass", groups=[cards]))["offers"]
            for more in (offer["more"][:1], [offer["move"]] * 2, ["1 pass 2C", offer["more"][0]], ["0 fly"] * 2):
                assert not (await ann.ask("move", move=offer["move"], more=more, at=ann.now()))["ok"]
            assert table.moves == []
            assert (await ann.ask("move", move=offer["move"], more=offer["more"], at=ann.now()))["ok"]
            assert {card["id"] for card in ann.view["zones"]["passed.0"]} == set(cards)


@asynchronous
async def test_any_number_in_range_can_be_dialled():
    state, _ = reach("holdem", 3, lambda offer: offer.number)
    with still(state) as table:
        async with visiting(table.url) as visitors:
            [ann] = await visitors.fill(1)
            [dial] = ann.view["dials"]
            assert (await ann.ask("dial", action=dial["action"], number=dial["most"] + 1))["refusal"]
            assert (await ann.ask("dial", action="fly", number=1))["refusal"]
            [offer] = (await ann.ask("dial", action=dial["action"], number=dial["least"] + 1))["offers"]
            assert offer["number"] == dial["least"] + 1 and (await ann.move(offer["move"]))["ok"]


@asynchronous
async def test_a_race_is_narrated_only_on_request_and_has_no_hints_between_people():
    with Table("donkey", ["phone", "phone", "person"]) as table:
        async with visiting(table.url) as visitors:
            ann, _ = await visitors.fill(2)
            assert (await ann.move(ann.view["offers"][0]["move"]))["ok"]
            assert table.match.story._state is None
            lines = (await ann.ask("read", page="log"))["lines"]
            assert [line["text"] for line in lines] == [
                line.text for line in table.do(lambda: table.match.story.log(0))
            ]
            assert not ann.view["hints"] and "no hints" in (await ann.ask("hint"))["reason"]
            assert (await ann.ask("read", page="moon"))["reason"] == "There is no such page."


@asynchronous
async def test_plain_requests_are_checked_as_a_socket_is():
    with Table("briscola", ["phone", "phone"]) as table:
        async with visiting(table.url) as visitors:

            async def post(path, text="", origin=visitors.origin):
                headers = {"Origin": origin} if origin else {}
                async with visitors.session.post(f"{visitors.origin}/poll{path}", data=text, headers=headers) as answer:
                    return await answer.text() if answer.ok else answer.status

            assert await post("", origin="") == await post("", origin="http://other.invalid") == 403
            assert await post("/guess/receive") == 410
            key, kinds = await post(""), set()
            await post(f"/{key}/send", json.dumps({"type": "hello", "code": table.code}))
            while "seats" not in kinds:
                kinds |= {each["type"] for each in json.loads(await post(f"/{key}/receive"))}
            assert await post(f"/{key}/send", "x" * 5000) == 413
            await post(f"/{key}/send", "{")
            await until(lambda: not table.room.reached)
            assert await post(f"/{key}/receive") == 410
