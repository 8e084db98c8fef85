"""Processes to kill, or to run side by side. Each is forked with the game already imported."""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys
from unittest.mock import patch

from tests.support import ROOT, script

_IMPORTED = [
    __name__,
    "tests.support.player",
    "tests.game.records.samples",
    *(f"game.scenes.{name}.scene" for name in ("menu", "play", "win", "journey", "daily", "rush")),
]


def starter():
    """A function that starts a `script`, with its output piped."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return lambda *command: subprocess.Popen(
            script(*command), cwd=ROOT, stdout=subprocess.PIPE, text=True
        )
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(_IMPORTED)
    with patch.dict(os.environ, PYTHONPATH=str(ROOT)):
        forkserver.ensure_running()
    return _Forked


class _Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, module, *arguments):
        context = multiprocessing.get_context("forkserver")
        reading, writing = context.Pipe(duplex=False)
        arguments = module, list(map(str, arguments)), dict(os.environ), writing
        self._process = context.Process(target=_run, args=arguments, daemon=True)
        with reading, writing:
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self.kill, self.wait = self._process.kill, self._process.join

    @property
    def returncode(self):
        return self._process.exitcode

    def communicate(self):
        with self:
            return self.stdout.read(), None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close()
        self.wait()


def _run(module, arguments, environment, output):
    gc.freeze()  # as the game does once it is loaded
    os.dup2(output.fileno(), 1)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    runpy.run_module(f"tests.game.{module}", run_name="__main__")
