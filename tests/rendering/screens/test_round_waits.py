from game import load
from game.match.match import Match
from game.people.seats import Seat
from rendering.screens.play.results import RoundScreen
from rendering.screens.play.table import TableScreen
from tests.rendering.screens.hands import faults, texts


def test_a_rounds_results_name_the_phones_that_they_wait_for(app):
    state = load("hearts").start(4, seed=1)
    while state.view(None).round == 1:
        state.apply(state.legal_moves()[0])
    last = state.moves[-1]
    state.undo()
    match = Match(state, [Seat(name, phone=True) for name in ("Ann", "Bo", "Cy", "Di")], app.clock)
    match.connected.update({0, 1, 2})
    app.push(table := TableScreen(app, match))
    match.submit(last)
    for _ in range(20):
        if app.top is table:
            table.settle()
            app.step()
    assert isinstance(app.top, RoundScreen) and "Waiting for Ann, Bo and Cy" in texts(app) and not faults(app.top)
    match.ready(1)
    app.step()
    assert "Waiting for Ann and Cy" in texts(app)
