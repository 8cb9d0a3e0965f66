import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import ARGUMENTS
from tests.browser.server import deal_for, running_server
from tests.browser.visitor import Visitor
from tools.web import find_chromium

expect.set_options(timeout=30_000)  # only a failing test waits this long, or a very busy machine


@pytest.fixture(autouse=True)
def _same_deals(request):
    deal_for(request.node.nodeid)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module")
def launch():
    # Not for the whole session: Playwright's event loop would be in the way of other tests' own.
    path = find_chromium(light=True)
    with sync_playwright() as playwright:
        yield lambda: playwright.chromium.launch(executable_path=path, args=ARGUMENTS)


@pytest.fixture(scope="module")
def browser(launch):
    return launch()


@pytest.fixture
def visit(browser, server):
    """Opens the page afresh, as the owner. The test fails if the console shows an error."""
    visitors = []

    def open_page(size, locale="en-US", address=server.owner_address, browser=browser, **how):
        visitors.append(Visitor(browser, address, size, locale, **how))
        return visitors[-1]

    yield open_page
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []
