"""A whole turn needs no scrolling, and nothing is cut off, upright or sideways."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from fudaba.formats.game_data.lessons import read_lesson
from fudaba.games import find_game, game_names
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.browser.screens import LOW, SCREENS, SMALL, Screens
from tests.browser.server import running_server
from tests.browser.test_coach import make
from tests.browser.test_replay import open_file, reaches
from tests.formats.played import conceded

pytestmark = pytest.mark.slow

LONG_EFFECTS = {
    "dk": "choose one: search 1 then next technique +3 then speed +2 next round"
    " or opponent power -1 for the rest of the game then opponent speed -2 next round then draw 1"
    "; reveal opponent top 2; recover 1 for each card in hand; technique damage +1",
    "musha": "choose one: search 1 then this becomes dark then soul +300 next battle"
    " or opponent soul -100 for the rest of the game then reveal opponent hand then draw 1"
    "; reveal opponent top 2; soul +100 for each opposing card; if behind: soul +400",
}


@pytest.mark.parametrize("game", game_names())
def test_a_hint_and_the_turns_of_a_game_fit_in_english(visit, game):
    """test_whole_games.py does so in Japanese, to the end."""
    visitor = visit("phone")
    table = Screens(visitor)
    visitor.start(game)
    visitor.hurry()
    table.play(game, most=2 * len(SCREENS))
    while visitor.wait_for_decision() and not visitor.page.locator(".ask-hint").count():
        visitor.move()
    if visitor.wait_for_decision():
        visitor.press(".ask-hint")
        visitor.wait_for(".hint .reasons")
    table.check(f"{game}-hint")


def wordy_cards(game):
    """A deck of cards with long names and texts. In dk, every hand is as large as it can be."""
    if game == "musha":
        card = {"attribute": "光", "soul": "1000", "prism": "yes", "unit": "白鷺隊"}
        cards = [card | {"battle_effect": LONG_EFFECTS[game]}] * 30
    else:
        character = {"type": "character", "power": "5", "hand": "10", "speed": "5"}
        support = {"type": "support", "tags": "barrel", "needs": "power >= 1"}
        cards = [character] * 5 + [support | {"effect": LONG_EFFECTS[game]}] * 30
    names = {"name": "月夜にほえる大きなジャガー", "name_en": "Great Howling Moonlit Jaguar "}
    return [
        card | {"number": str(at)} | {key: f"{name}{at}" for key, name in names.items()}
        for at, card in enumerate(cards, 1)
    ]


@pytest.mark.parametrize(("game", "locale"), [("dk", "en-US"), ("musha", "ja-JP")])
def test_long_texts_big_hands_and_a_search_of_the_deck_fit(visit, tmp_path, game, locale):
    cards = wordy_cards(game)
    wordy = new_set(find_game(game), "Wordy", cards)
    save_set(wordy, tmp_path)
    (tmp_path / "decks" / game).mkdir(parents=True)
    lines = [f"No.{card['number']}" for card in cards]
    if game == "dk":
        characters, others = lines[:5], lines[5:]
        lines = ["[characters]", *characters, "[deck]", *others, *others[:15]]
        lines += ["[side]", *characters, *others[:10]]
    lines.insert(0, f"# set: {wordy.id}")
    (tmp_path / "decks" / game / "all.txt").write_text("\n".join(lines), encoding="utf-8")
    with running_server(tmp_path) as server:
        visitor = visit("phone", locale, server.owner_address)
        page, table = visitor.page, Screens(visitor)
        visitor.press(f"a[href='#/play/{game}']")
        page.select_option("[name=card-set]", wordy.id)
        page.wait_for_selector("[name=deck-0][value=all]")
        visitor.press(".start button")
        visitor.hurry()
        visitor.wait_for_decision()
        assert page.locator(".hand .table-card").count() == {"dk": 10, "musha": 5}[game]
        visitor.press(".ask-hint")
        visitor.wait_for(".hint .reasons")
        table.check(f"wordy-{game}-hint")
        visitor.press("dialog header button")

        while not page.locator("[data-move='option 1']").count():
            table.play(f"wordy-{game}", [SMALL], most=1)
            visitor.wait_for_decision()
        table.check(f"wordy-{game}-question")
        visitor.press("[data-move='option 1']")
        visitor.wait_for(".offered")
        assert page.locator(".offered .playable").count() >= 20
        table.check(f"wordy-{game}-search")
        visitor.press(".offer-switch")
        expect(page.locator(".offered")).to_be_hidden()
        visitor.press(".offer-switch")
        table.play(f"wordy-{game}", [LOW, SMALL], most=4)
        page.goto("about:blank")


@pytest.mark.parametrize(("game", "locale"), [("dk", "en-US"), ("musha", "ja-JP")])
def test_every_step_of_a_lesson_fits(visit, game, locale):
    """test_coach.py has each lesson's other language."""
    visitor = visit("phone", locale)
    table, steps, made = Screens(visitor), read_lesson(find_game(game)), []
    visitor.press(f"a[href='#/lesson/{game}']")
    for number, step in enumerate(steps):
        visitor.wait_for(f".lesson[data-number='{number}']")
        table.check(f"lesson-{game}-{number:02}", [LOW, SMALL] if number % 2 else [SMALL, LOW])
        if step.moves:
            made.append([it for it in step.moves if it not in made or not step.moves[1:]][-1])
            make(visitor, steps[0].start.setup.referee, made[-1])
        elif step is not steps[-1]:
            visitor.press(".onward")


@pytest.mark.parametrize(("game", "locale"), [("dk", "ja-JP"), ("musha", "en-US")])
def test_a_replay_with_both_hands_and_the_menu_fit(visit, tmp_path, game, locale):
    visitor = visit("phone", locale)
    table = Screens(visitor)
    visitor.start(game)
    visitor.press(".bar [name=menu]")
    table.check(f"menu-{game}", [SMALL, LOW])
    (tmp_path / "game.json").write_text(conceded(game, 28), "utf-8")
    open_file(visitor, tmp_path / "game.json")
    for step, screen in zip(range(2, 29, 2), cycle(SCREENS)):
        visitor.page.locator("input[type=range]").fill(str(step))
        reaches(visitor, step)
        table.check(f"replay-{game}-{step:02}", [screen])


def test_the_check_notices_a_broken_layout(visit):
    visitor = visit("phone")
    table = Screens(visitor)
    visitor.start("dk")
    visitor.wait_for_decision()
    restyle = """(rule) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync(rule);
    }"""
    for rule, fault in [
        (".hand-box { min-height: 400px }", "scrolls"),
        (".prompt { width: 5em; overflow: hidden; white-space: nowrap }", "cut off"),
        (".table { border: 0 }", "out of view"),
        (".hand .table-card { margin-right: -20px }", "overlaps"),
    ]:
        visitor.page.evaluate(restyle, rule)
        assert any(it.startswith(fault) for it in table.faults(LOW)), rule
