"""Work out once, for a whole listing of moves, those parts of a condition that are the same for every move."""

import ast
import copy
from collections.abc import Callable, Collection
from itertools import groupby

from game.language.codegen import syntax


class Invariants:
    """Rewrites conditions. A part is still worked out only when it is first reached, so none can fail anew."""

    def __init__(self, varying: Collection[str], fresh: Callable[[], ast.Name]) -> None:
        self._varying, self._fresh = varying, fresh
        self.opening: list[ast.stmt] = []  # what must run before the loops

    def remembered(self, tree: ast.expr) -> ast.expr:
        """A condition that holds when this one does, with each of its steady parts kept in a variable."""
        if self._steady(tree):
            return self._kept(tree, "KEPT or (KEPT is None and (KEPT := X))")
        tree = copy.copy(tree)
        if isinstance(tree, ast.BoolOp):
            tree.values = [self.remembered(part) for part in self._grouped(tree)]
        elif isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.Not):
            tree.operand = self.remembered(tree.operand)
        elif isinstance(tree, ast.Compare):
            tree.left, *tree.comparators = (
                self._kept(part, "(KEPT := X) if KEPT is None else KEPT") if self._steady(part) else part
                for part in (tree.left, *tree.comparators)
            )
        return tree

    def _kept(self, tree: ast.expr, pattern: str) -> ast.expr:
        """A list is left as it is, since reading it is charged for where it stands."""
        if isinstance(tree, (ast.Name, ast.Constant)) or syntax.depth_of(tree):
            return tree
        kept = self._fresh()
        self.opening += syntax.statements("KEPT = None", KEPT=kept)
        return syntax.expression(pattern, KEPT=kept, X=tree)

    def _steady(self, tree: ast.expr) -> bool:
        return syntax.names_in(tree).isdisjoint(self._varying)

    def _grouped(self, tree: ast.BoolOp) -> list[ast.expr]:
        """Its parts, with steady neighbours joined into one."""
        parts: list[ast.expr] = []
        for steady, run in groupby(tree.values, self._steady):
            members = list(run)
            parts += [ast.BoolOp(tree.op, members)] if steady and len(members) > 1 else members
        return parts
