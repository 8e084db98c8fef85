"""A plain web server on loopback, and how to start and wait for a browser."""

import shutil
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
SUB_PATH = "/some/where/"


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


def wait_until_playable(page):
    page.wait_for_function(
        "() => { const bar = document.getElementById('loading');"
        " return bar?.hidden || bar?.dataset.problem }",
        polling=50,
        timeout=120_000,
    )
    assert page.is_hidden("#loading"), page.text_content("#loading")


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.path.startswith(SUB_PATH) or self.server.refuses(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self.directory = str(self.server.folder)
        del self.headers["If-Modified-Since"]  # two builds may be from the same second
        with suppress(ConnectionError):
            return super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serving(folder):
    """A test may change the server's `folder` and `refuses`, and read what was `asked`."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.folder, server.asked, server.refuses = folder, [], lambda path: False
        server.address = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
