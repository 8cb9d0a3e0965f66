"""The built site, served under a sub-path. FUDABA_SITE names one that is built already."""

import contextlib
import os
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import ARGUMENTS
from tests.browser.visitor import Visitor
from tools.site.server import serving
from tools.sources import ROOT
from tools.steps import locked
from tools.web import find_chromium

LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

expect.set_options(timeout=90_000)  # only a failing test waits this long, or a very busy machine


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    if "FUDABA_SITE" in os.environ:
        return Path(os.environ["FUDABA_SITE"])
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with locked(folder.with_suffix(".lock")):
        if not (folder / "index.html").exists():
            subprocess.run([ROOT / "make-site", folder], check=True)
    return folder


@pytest.fixture
def host(built_site):
    """A `StaticHost`. Each test has its own port, and so its own storage."""
    with serving(built_site) as running:
        yield running


@pytest.fixture(scope="module")
def chromium():
    """Playwright's launcher, and the options to launch with."""
    path = find_chromium(light=True)
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": path, "args": [*ARGUMENTS, LOOPBACK_ONLY]}


@pytest.fixture(scope="module")
def browser(chromium):
    launcher, options = chromium
    return launcher.launch(**options)


@pytest.fixture
def allowed(host):
    """The only `host:port`s that a page may ask anything of. A test adds its own relays."""
    return {urlsplit(host.origin).netloc}


class Profile:
    """What a `Visitor` takes for a browser. It notes every address that is asked for."""

    def __init__(self, open_context, asked):
        self._open_context = open_context
        self._asked = asked

    def new_context(self, **options):
        context = self._open_context(**options)
        context.set_default_timeout(90_000)
        context.on("request", self._note)
        context.on("page", lambda page: page.on("websocket", self._note))
        return context

    def _note(self, request):
        self._asked.append(request.url)


@pytest.fixture
def visit(request, chromium, host, allowed):
    """Opens the site. The test fails on an error in the console, or a request to another origin.

    `at` follows the site's address. `profile` is a folder in which the browser keeps its storage
    from one visit to the next; without it, a visit is a new private window. With a profile,
    `installs` takes the whole browser, since the headless shell never offers to install an app.
    """
    visitors, asked = [], []
    launcher, usual = chromium

    def open_page(size="phone", locale="en-US", *, at="", profile=None, installs=False, **how):
        whole = {"executable_path": find_chromium() or launcher.executable_path}
        launching = usual | whole if installs else usual

        def open_context(**options):
            if profile is None:
                return request.getfixturevalue("browser").new_context(**options)
            return launcher.launch_persistent_context(profile, **launching, **options)

        address = at if at.startswith("http") else host.address + at
        visitors.append(Visitor(Profile(open_context, asked), address, size, locale, **how))
        return visitors[-1]

    yield open_page
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        with contextlib.suppress(Error):  # the test may have killed its browser
            visitor.page.context.close()
    assert errors == []
    parts = [it for it in map(urlsplit, asked) if it.scheme not in ("blob", "data")]
    assert [it.geturl() for it in parts if it.netloc not in allowed] == []
