"""Which tables may play a move that is the only option without asking."""

from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.app.site import settled
from tests.app.tables.test_requests import SHUFFLE


def deploy_all(page):
    """In musha that leaves one option. No decision on the way is automatic."""
    while len(options := page.until_asked()["view"]["options"]) > 1:
        assert not page["automatic"]
        page.move(next(at for at, it in enumerate(options) if it["card"]))
    return page


def test_against_the_computer_it_is_automatic_and_two_tabs_play_it_once(site):
    page = deploy_all(site.sit(site.open("musha")))
    other, step = site.sit(page.token), page["step"]
    assert (page["automatic"], other["automatic"]) == (True, True)
    assert not site.sit(page["watch"])["automatic"]
    assert (page.move(), other.move()) == (None, None)
    assert other["step"] == step + 1


def test_it_is_asked_after_a_take_back_or_an_adjustment_even_on_a_new_page(site):
    page = deploy_all(site.sit(site.open("musha")))
    page.move()
    for kind, details in [("take-back", {}), ("adjust", {"adjustment": SHUFFLE})]:
        assert page.ask(kind, **details) is None
        for it in (page, site.sit(page.token)):
            assert (len(it["view"]["options"]), it["automatic"]) == (1, False)


def test_it_is_asked_with_text_only_cards(site):
    game = find_game("musha")
    cards = [{**it, "battle_effect": "", "special_effect": ""} for it in built_in_cards(game)]
    save_set(own := new_set(game, "Own", [{**it, "text": "Dance"} for it in cards]), site.data)
    page = deploy_all(site.sit(site.open("musha", card_set=own.id)))
    assert page["lineup"]["text_only"] > 0
    assert not page["automatic"]


def test_it_is_asked_between_friends(site):
    pages = site.friends("musha")
    while len(options := (mover := pages[pages[0]["view"]["to_move"]])["view"]["options"]) > 1:
        mover.move(next(at for at, it in enumerate(options) if it["card"]))
        settled(*pages)
    assert [it["automatic"] for it in pages] == [False, False]


def test_it_is_asked_on_one_device(site):
    page = site.sit(site.open("musha", bots=[None, None]))
    page.do("look", seat=page["view"]["to_move"])
    while len(options := page["view"]["options"]) > 1:
        page.move(next(at for at, it in enumerate(options) if it["card"]))
        page.do("look", seat=page["view"]["to_move"])
    assert (len(options), page["automatic"]) == (1, False)
