"""Real X servers, and the real game in them."""

import os
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from tests.support import ROOT, until

WIDTH, HEIGHT = 1280, 800

_TOUCHSCREEN = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 5-200
  VertRefresh 5-200
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "{width}x{height}"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touch"
  Driver "inputtest"
  Option "SocketPath" "{socket}"
  Option "DeviceType" "Touch"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touch"
EndSection
"""


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


class Desktop(ExitStack):
    """An X server with a window manager. All that it starts ends with it."""

    def start(self, server):
        reading, writing = os.pipe()
        options = ["-displayfd", str(writing), "-nolisten", "tcp", "-noreset"]
        self.enter_context(
            running([*server, *options], pass_fds=[writing], stderr=subprocess.DEVNULL)
        )
        os.close(writing)
        self.on_server_started()
        with os.fdopen(reading) as answer:
            self.display = ":" + answer.readline().strip()
        assert self.display != ":", "the X server did not start"
        self.environment = os.environ | {
            "DISPLAY": self.display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        self.spawn("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        until(lambda: self.xdotool("get_num_desktops"))
        return self

    def on_server_started(self):
        pass

    def spawn(self, *command, variables=None, **options):
        return self.enter_context(
            running(command, env=self.environment | (variables or {}), **options)
        )

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True
        ).stdout.strip()

    def title(self):
        return self.xdotool("getactivewindow", "getwindowname")

    def size(self):
        return self.xdotool("getactivewindow", "getwindowgeometry").rpartition(" ")[2]

    def play(self, *arguments, **variables):
        game = self.spawn(sys.executable, ROOT / "main.py", *arguments, variables=variables)
        until(lambda: self.xdotool("getactivewindow", "getwindowpid") == str(game.pid))
        until(lambda: " – Labyrint" in self.title())
        return game

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)


class Tablet(Desktop):
    """With a touchscreen: Xorg's inputtest driver, which takes its events from a socket."""

    _VERSION, _SYNC, _TOUCH = 0, 1, 6
    BEGIN, UPDATE, END = 18, 19, 20

    def start_in(self, folder):
        self._path = folder / "touch"
        config = folder / "xorg.conf"
        config.write_text(_TOUCHSCREEN.format(width=WIDTH, height=HEIGHT, socket=self._path))
        options = ["-config", config, "-logfile", folder / "log", "-novtswitch", "-sharevts"]
        return self.start(["/usr/lib/xorg/Xorg", *options])

    def on_server_started(self):
        self._socket = self.enter_context(socket.socket(socket.AF_UNIX))
        until(lambda: self._socket.connect_ex(str(self._path)) == 0)
        self._socket.settimeout(20)
        self._socket.sendall(struct.pack("IIHH", 12, self._VERSION, 1, 1))
        self._socket.recv(12)

    def touch(self, phase, finger, x, y):
        axes = [x / WIDTH * 0xFFFF, y / HEIGHT * 0xFFFF] + [0] * 126
        body = struct.pack("III8s128d", finger, phase, 0, b"\3", *axes)
        self._socket.sendall(struct.pack("II", 8 + len(body), self._TOUCH) + body)
        self._socket.sendall(struct.pack("II", 8, self._SYNC))
        self._socket.recv(8)
