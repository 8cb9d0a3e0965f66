"""From a link to a hand of cards."""

import pytest

pytestmark = pytest.mark.slow


def test_a_shared_address_deals_a_game_and_later_returns_to_it(visit, host):
    visitor = visit(at="?play=dk")
    page = visitor.page
    visitor.wait_for_decision()
    visitor.move()
    visitor.wait_for_decision()
    table, step = page.url, visitor.step
    assert table.startswith(f"{host.address}#/table/")

    page.goto(f"{host.address}?play=dk")
    visitor.wait_for_decision()
    assert (page.url, visitor.step) == (table, step)
    assert page.evaluate("performance.getEntriesByName('fudaba:table').length") == 1
