"""Real X pointers that move by steps, as mice do, each with a connection of its own."""

import struct
from itertools import count

from Xlib import X
from Xlib.display import Display
from Xlib.protocol import rq

SET_CLIENT_POINTER, CHANGE_HIERARCHY = 44, 43
ADD_MASTER, REMOVE_MASTER, FLOAT = 1, 2, 2
LABELS = count()


def _request(x, number, body):
    """Send one of the XInput requests that python-xlib lacks."""

    class Request(rq.Request):
        _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(number), rq.RequestLength(), rq.Binary("body"))

    Request(display=x.display, opcode=x.display.get_extension_major("XInputExtension"), body=body)
    x.sync()


class Mouse:
    """The mouse of the person called `name`: the core pointer, or a master pointer of its own."""

    def __init__(self, window, name, own_master=False):
        self.window, self.name, self.master = window, name, None
        self.label = f"H{next(LABELS):03}"  # four letters, as the request has room for
        self.x = Display(window.x.get_display_name())
        self.x.xinput_query_version()
        if own_master:
            self.plug()

    @property
    def sight(self):
        return self.window.sight

    def plug(self):
        _request(self.x, CHANGE_HIERARCHY, struct.pack("=B3xHHHBB4s", 1, ADD_MASTER, 3, 4, 1, 1, self.label.encode()))
        self.master = max(
            d.deviceid for d in self.x.xinput_query_device(0).devices if d.name == f"{self.label} pointer"
        )
        _request(self.x, SET_CLIENT_POINTER, struct.pack("=IH2x", 0, self.master))

    def unplug(self):
        _request(self.x, CHANGE_HIERARCHY, struct.pack("=B3xHHHBxHH", 1, REMOVE_MASTER, 3, self.master, FLOAT, 0, 0))
        self.master = None

    def close(self):
        if self.master:
            self.unplug()
        self.x.close()

    def button(self, down):
        self.x.xtest_fake_input(X.ButtonPress if down else X.ButtonRelease, 1)
        self.x.sync()

    def click_here(self):
        self.button(True)
        self.button(False)

    def move(self, point):
        x, y = self.sight["cursors"][self.name]
        self.x.xtest_fake_input(X.MotionNotify, detail=1, x=point[0] - x, y=point[1] - y)
        self.x.sync()
        self.window.until(lambda sight: sight["cursors"][self.name] == list(point))

    def click_at(self, point):
        self.move(point)
        self.click_here()
        self.window.look()

    def click(self, name):
        left, top, width, height = self.sight["widgets"][name]
        self.click_at((left + width // 2, top + height // 2))

    def pick_up(self, point):
        self.move(point)
        self.button(True)
        self.move((point[0] + 20, point[1] - 20))

    def drag(self, start, end):
        self.pick_up(start)
        self.move(end)
        self.button(False)
        self.window.look()
