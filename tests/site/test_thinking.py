"""Where the computer thinks. A worker for searching holds a whole Python."""

import pytest

pytestmark = pytest.mark.slow


def searchers(visitor):
    return [it for it in visitor.page.workers if "task.worker" in it.url]


def play_a_few_moves(visitor, level):
    visitor.press("a[href='#/play/dk']")
    visitor.page.check(f"[value={level}]")
    visitor.press(".start button")
    visitor.hurry()
    for _ in range(3):
        assert visitor.wait_for_decision()
        visitor.move()
    assert visitor.wait_for_decision()


def test_normal_needs_no_other_worker_until_a_hint_is_asked(visit):
    visitor = visit("desktop")
    play_a_few_moves(visitor, "normal")
    while visitor.wait_for_decision() and not visitor.page.locator(".ask-hint").count():
        visitor.move()  # the only one there is
    assert not searchers(visitor)
    visitor.press(".ask-hint")
    visitor.wait_for(".hint .reasons li")
    assert len(searchers(visitor)) == 1


def test_hard_thinks_in_a_worker_of_its_own(visit):
    visitor = visit("desktop")
    play_a_few_moves(visitor, "hard")
    assert len(searchers(visitor)) == 1
