"""Find the mistakes in defines and procedures that no rule uses, and so that nothing has compiled."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product

from game.engine.errors import DefinitionError
from game.language.codegen.build import Build, Named
from game.language.expressions.expressions import compile_value
from game.language.expressions.kinds import CARD, CARDS, CELL, NUMBER, SEAT, SEATS, WORD, WORDS, ZONE, ZONES, Kind
from game.language.expressions.scope import Scope
from game.language.steps.steps import asks, opened

_LIKELY = (CARD, NUMBER, CARDS, SEAT, ZONE, WORD, WORDS, SEATS, ZONES, CELL, NUMBER.list, CARDS.list)
_MOST_TRIES = 200
_WHATEVER_THE_KINDS = ("There is nothing called", "There is no function", "There is no step")


def check_unused(build: Build) -> None:
    """Arguments have no declared kinds, so each body is at fault only if it compiles with none of them."""
    for names, attempt in ((build.defines, _define), (build.procedures, _procedure)):
        for named in names.values():
            if not any(isinstance(key, tuple) for key in named.compiled):
                _try_kinds(named, partial(attempt, build, named))


def _define(build: Build, define: Named, kinds: dict[str, Kind]) -> None:
    scope = Scope(build)
    compile_value(scope.given(**{name: scope.variable(kind) for name, kind in kinds.items()}), define.body)


def _procedure(build: Build, procedure: Named, kinds: dict[str, Kind]) -> None:
    opened(build, asks(build, procedure.body), kinds).inner(procedure.body)


def _try_kinds(named: Named, attempt: Callable[[dict[str, Kind]], None]) -> None:
    errors = []
    for kinds in islice(product(_LIKELY, repeat=len(named.parameters)), _MOST_TRIES):
        try:
            return attempt(dict(zip(named.parameters, kinds, strict=True)))
        except DefinitionError as error:
            if error.cause.startswith(_WHATEVER_THE_KINDS):
                raise
            errors.append(error)
    if len(errors) < _MOST_TRIES:
        raise max(errors, key=lambda error: (error.place.line, "Did you mean" in error.cause))
    return None
