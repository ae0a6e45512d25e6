"""Which device each source of signals is. A replacement takes the id, and so the seat, of what was pulled out."""

from collections.abc import Collection
from itertools import count
from typing import Literal

from rendering.input.clusters import CLUSTERS
from rendering.input.events import MOUSE, Device

Kind = Literal["mouse", "pad", "touch"]
NAMES = {"mouse": "Mouse", "pad": "Gamepad", "touch": "Touch screen"}
TOGETHER = 1.0  # seconds within which the several sources of one real mouse appear


class Roster:
    """Systems list mice that do not exist, so a source becomes a device only once it does something."""

    def __init__(self) -> None:
        self.present = {device.id: device for device in (Device(MOUSE, "system", "Mouse"), *CLUSTERS)}
        self._sources: dict[tuple[Kind, int], Device] = {}
        self._gone: list[Device] = []
        self._returned: tuple[Device, float] | None = None
        self._ids = count(len(self.present))

    def device(self, kind: Kind, source: int) -> Device:
        """The device of a source, which may be a new one."""
        if (kind, source) not in self._sources:
            names = {device.name for device in self.present.values()}
            name = next(name for number in count(1) if (name := f"{NAMES[kind]} {number}") not in names)
            self._add(kind, source, Device(next(self._ids), kind, name))
        return self._sources[kind, source]

    def key(self, device: int) -> str:
        """What a device is likely to be called in the next run too: its kind, and the system's number for it."""
        sources = (f"{kind} {source}" for (kind, source), each in self._sources.items() if each.id == device)
        return next(sources, f"{self.present[device].kind} {device}" if device in self.present else "")

    def plug(self, kind: Kind, source: int, time: float, seated: Collection[int]) -> Device | None:
        """A source appeared. Return the device that it stands in for, if one is missing."""
        if (kind, source) in self._sources:
            return None
        spare = [device for device in self._gone if device.kind == kind]
        if missing := [device for device in self._gone if device.id in seated] or spare[-1:]:
            old = next((device for device in missing if device.kind == kind), missing[0])
            self._gone.remove(old)
            device = old if old.kind == kind else Device(old.id, kind, NAMES[kind])
            self._add(kind, source, device)
            self._returned = device, time
            return device
        if self._returned and self._returned[0].kind == kind and time - self._returned[1] < TOGETHER:
            self._add(kind, source, self._returned[0])
        return None

    def unplug(self, kind: Kind, source: int) -> Device | None:
        """A source went. Return its device, if it was one."""
        if device := self._sources.get((kind, source)):
            self._sources = {key: each for key, each in self._sources.items() if each != device}
            del self.present[device.id]
            self._gone.append(device)
            self._returned = None
        return device

    def forget_mice(self) -> None:
        """Their reader has closed, and the next may number them otherwise."""
        for kind, source in list(self._sources):
            if kind == "mouse":
                self.unplug(kind, source)
        self._gone.clear()

    def _add(self, kind: Kind, source: int, device: Device) -> None:
        self._sources[kind, source] = self.present[device.id] = device
