import pytest

from fudaba.formats.game_data.lessons import read_lesson
from fudaba.formats.saved_games.game_file import dump_game
from fudaba.games import find_game
from tests.browser.screens import LOW, SMALL, Screens
from tests.play.coach.positions import wrong_way_round

pytestmark = pytest.mark.slow


def make(visitor, referee, move):
    visitor.wait_for(".deciding[data-input-paused=false]")
    if card := referee.read_move(move).card:
        name = card.name.say(visitor.name[-2:])
        visitor.press(f".playable[aria-label^='{name}']")
        visitor.press(".actions .play")
    else:
        visitor.press(f".actions [data-move='{move}']")


@pytest.mark.parametrize(
    ("name", "locale", "owner"), [("dk", "ja-JP", False), ("musha", "en-US", True)]
)
def test_a_newcomer_takes_the_lesson(visit, server, name, locale, owner):
    visitor = visit("phone", locale, server.owner_address if owner else server.address)
    table, steps = Screens(visitor), read_lesson(find_game(name))
    referee, language, made, slipped = steps[0].start.setup.referee, locale[:2], [], False
    visitor.press(f"a[href='#/lesson/{name}']")
    for number, step in enumerate(steps):
        visitor.wait_for(f".lesson[data-number='{number}']")
        assert visitor.page.inner_text(".prompt") == step.say.say(language)
        table.check(f"lesson-{name}-{number}", [LOW, SMALL])
        if "pass" in step.wrong and not slipped:
            make(visitor, referee, "pass")
            visitor.wait_for(".lesson.wrong .marked")
            assert visitor.page.inner_text(".prompt") == step.wrong["pass"].say(language)
            table.check(f"lesson-{name}-wrong", [LOW, SMALL])
            slipped = True
        if step.moves:
            made.append([it for it in step.moves if it not in made or not step.moves[1:]][-1])
            make(visitor, referee, made[-1])
        elif step is not steps[-1]:
            if number == 0:  # a card that is still being read must not hide the next words
                visitor.press(".hand .table-card >> nth=2")
            visitor.press(".onward")
    assert slipped
    onward = f"#/ladder/{name}/1" if owner else f"#/rules/{name}"
    assert visitor.page.get_attribute(".onward", "href") == onward


def test_a_hint_and_then_the_review_of_that_game(visit):
    visitor = visit("phone", "ja-JP")
    visitor.start("musha")
    visitor.wait_for_decision()
    step = visitor.step
    visitor.look("hint-button")
    visitor.press(".ask-hint")
    visitor.wait_for(".hint .reasons li")
    figures = visitor.page.locator(".hint .figure b").all_inner_texts()
    chances = [int(figure.rstrip("%")) for figure in figures]
    assert len(chances) > 1
    assert chances == sorted(chances, reverse=True)
    visitor.wait_for(".marked")
    visitor.look("hint")
    visitor.press(".hint .primary")
    visitor.wait_for_step_after(step)

    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    visitor.press(".ending a[href^='#/review/']")
    visitor.wait_for(".review[data-done=true]")
    assert visitor.page.get_attribute(".graph > svg", "aria-label").endswith(", 0")
    visitor.press(".review header button >> nth=1")
    assert "1手目" in visitor.page.inner_text(".judged h3")
    visitor.look("review-of-a-table")


def test_reviewing_a_file_and_trying_again(visit, tmp_path):
    record, visitor = wrong_way_round(), visit("desktop")
    (tmp_path / "lost.json").write_text(dump_game(record), "utf-8")
    visitor.page.evaluate("location.hash = '#/replay'")
    visitor.page.set_input_files("input[type=file]", tmp_path / "lost.json")
    visitor.press("a[href^='#/review/']:visible")
    visitor.wait_for(".costliest .mistake")
    assert "Send Boar Vanguard to battle" in visitor.page.inner_text(".mistake .better")
    assert visitor.page.locator(".graph .fall").count() == 1
    visitor.look("review")
    visitor.press(".mistake .see")
    visitor.wait_for(".reviewed .marked[aria-label^='Boar Vanguard']")
    visitor.look("review-board")
    visitor.press(".retry")
    for move in ["move 2", "move 1", "pass", "pass"]:
        make(visitor, record.setup.referee, move)
    visitor.wait_for(".ending .won")
