"""Firefox and WebKit under Selenium. A test is skipped where a program is missing."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.x11 import running

_FIREFOX_KEEPS_TO_ITSELF = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


@contextmanager
def firefox(home):
    binary, program = _program("firefox-esr", "firefox"), _program("geckodriver")
    with _selenium() as webdriver:
        options = webdriver.FirefoxOptions()
        options.binary_location = binary
        options.add_argument("-headless")
        for name, value in _FIREFOX_KEEPS_TO_ITSELF.items():
            options.set_preference(name, value)
        # Without this variable, Firefox ignores services.settings.server.
        variables = _variables(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
        with webdriver.Firefox(options, webdriver.FirefoxService(program, env=variables)) as driver:
            yield driver


@contextmanager
def webkit(home):
    program = _program("WebKitWebDriver")
    with _selenium() as webdriver, _display() as display:
        variables = _variables(home, DISPLAY=display, GDK_BACKEND="x11")
        service = webdriver.WebKitGTKService(program, env=variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"needs {' or '.join(names)} on the PATH")


def _variables(home, **more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), **more}


@contextmanager
def _selenium():
    """It neither downloads a driver nor reports its use."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        from selenium import webdriver

        yield webdriver


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, text=True) as server, server.stdout:
        yield f":{server.stdout.readline().strip()}"
