"""An evening of cards through `Match` alone. It runs in a process of its own, to show what it imports."""

import sys

from game import load
from game.bots import make_bot
from game.interaction.interaction import Interaction
from game.match.match import Phase
from game.match.outcomes import Applied
from game.match.saves import Saves
from game.people.room import Room
from game.people.seats import Seat, name_seats
from game.storage.statistics import people, tallies


class Evening:
    def __init__(self):
        self.time, self.saves, self.room, self.match = 0.0, Saves(), Room(), None

    def sit_down(self, match):
        self.match = match
        for seat in match.people:
            self.room.join(match.seats[seat].holder)
        match.attend()
        match.catch_up()

    def wait(self, seconds=5):
        """Let time pass, as a table would that shows everything at once. Return the moves that were made."""
        self.time += seconds
        made = [answer.move for answer in self.match.tick() if isinstance(answer, Applied)]
        self.match.catch_up()
        self.match.restrain()
        return made

    def drag(self):
        """Whoever has the screen drops a card on the trick."""
        seat = self.match.curtain.seat
        card = make_bot("normal").choose(self.match.view(seat)).arguments[0]
        (offer,) = Interaction(lambda: self.match.view(seat)).drop(f"hand.{seat}", card, "trick").offers
        self.match.submit(offer.move)
        return self.wait(0)

    def play_on(self):
        """Until there are results."""
        for _ in range(500):
            if self.match.ending:
                return
            if self.match.phase is Phase.LOOKING:
                self.match.curtain.finish_look()
            self.drag() if self.match.curtain.seat in self.match.view(None).asked else self.wait()
        raise AssertionError(self.match)


def main():
    evening = Evening()
    seats = name_seats([Seat("Ann"), Seat("Ann 2"), Seat("Ann"), Seat("", "easy")])
    state = load("briscola").start(4, 5, {"wins": 2})
    evening.sit_down(match := evening.saves.begin(state, seats, lambda: evening.time))
    assert [each.name for each in evening.room.here] == ["Ann", "Ann 2"] and match.curtain.needed

    lookers = []
    while match.phase is Phase.LOOKING:
        lookers.append(seat := match.curtain.seat)
        assert match.curtain.eyes is None and match.view(seat).shown == {f"hand.{(seat + 2) % 4}"}
        assert evening.wait(60) == []
        match.curtain.finish_look()
        match.catch_up()
    assert len(lookers) == 2 and {*lookers, match.curtain.seat} == {0, 1, 2} and match.phase is Phase.PLAYING

    first = evening.drag()
    match.hand_over(1, "normal")
    match.pause()
    stopped = match.now
    assert evening.wait(600) == [] and (match.phase, match.now) == (Phase.PAUSED, stopped)
    match.resume()
    assert [move.seat for move in evening.wait()] == [1] and match.away == [1] and not match.curtain.needed

    assert len(state.moves) == 2 and state.moves[0] == first[0]
    match.undo()
    assert state.moves == [] and match.log[-1].text == "A move was taken back."

    rounds = 1
    evening.play_on()
    while match.phase is Phase.RESULTS:
        assert evening.wait(60) == [] and match.ending.lines
        match.next_round()
        evening.play_on()
        rounds += 1
    assert match.phase is Phase.OVER and rounds >= 2
    results = evening.saves.results.read()
    assert people(results) == ["Ann", "Ann 2"] and tallies(results, "Ann")[0].played == 1
    assert tallies(results, "Ann 2") == []  # a bot played for her

    evening.sit_down(again := match.again())
    assert again.people == [0, 1, 2] and again.phase is Phase.LOOKING and again.record() != match.record()
    again.save.close()

    race = load("spit").start(2, 1)
    evening.sit_down(match := evening.saves.begin(race, [Seat("Ann"), Seat("Bot", "strong")], lambda: evening.time))
    assert evening.wait(0) == [] and match.phase is Phase.COUNTDOWN
    evening.wait(3)
    assert match.phase is Phase.PLAYING and list(evening.room.people) == ["Ann", "Ann 2"]
    print(sorted({name.split(".")[0] for name in sys.modules} & {"game", "pygame", "rendering"}))


if __name__ == "__main__":
    main()
