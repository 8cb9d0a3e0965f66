"""WebKit and Firefox as Debian has them, which Playwright cannot drive."""

import contextlib
import itertools
import json
import os
import re
import shutil
import subprocess

import pytest
from selenium import webdriver
from websockets.sync.client import connect

PATIENCE = 300  # seconds


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextlib.contextmanager
def running(*command, **how):
    with subprocess.Popen(command, text=True, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class WebKit:
    def __init__(self, driver):
        self.open = driver.get
        self.reload = driver.refresh
        self._driver = driver

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")


@contextlib.contextmanager
def webkit(home):
    path, screen = program("WebKitWebDriver"), program("Xvfb")
    with running(screen, "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as xvfb:
        variables = os.environ | {
            "HOME": str(home),
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
        }
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        service = webdriver.WebKitGTKService(path, env=variables)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_script_timeout(PATIENCE)
            driver.command_executor.client_config.timeout = PATIENCE
            yield WebKit(driver)


class Firefox:
    """Over WebDriver BiDi, which Firefox speaks with no driver."""

    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **parameters):
        self._socket.send(
            json.dumps({"id": next(self._ids), "method": method, "params": parameters})
        )
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        outcome = self._ask(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then((it) => JSON.stringify(it ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])


@contextlib.contextmanager
def firefox(home):
    path = program("firefox-esr", "firefox")
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')  # loopback only
    command = [path, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
    with running(*command, stderr=subprocess.PIPE, env=os.environ | {"HOME": str(home)}) as process:
        said = (re.search(r"BiDi listening on (ws://\S+)", line) for line in process.stderr)
        with connect(f"{next(filter(None, said))[1]}/session", proxy=None) as socket:
            yield Firefox(socket)
