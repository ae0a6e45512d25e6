"""The ways in which a zone's cards can lie. A new look is a module here, and a line in `LOOKS`."""

from game import ZoneSpec
from rendering.table.layout.looks.base import Look
from rendering.table.layout.looks.cascade import Cascade
from rendering.table.layout.looks.cross import Cross
from rendering.table.layout.looks.fan import Fan, Row
from rendering.table.layout.looks.grid import Grid
from rendering.table.layout.looks.pile import Hidden, Pile
from rendering.table.layout.looks.scatter import Scatter

LOOKS = {look.name: look for look in (Pile(), Fan(), Row(), Cascade(), Cross(), Grid(), Scatter(), Hidden())}
PILE, FAN, HIDDEN = LOOKS["pile"], LOOKS["fan"], LOOKS["none"]


def look_of(zone: ZoneSpec) -> Look:
    """The look that a zone asks for. A layout that is short of room may give it another."""
    return LOOKS[zone.look]
