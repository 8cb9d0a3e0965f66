"""Requests and their answers, and actions that are sent twice or arrive late."""

import re

import pytest

from tests.app.site import play, settled

SHUFFLE = {"do": "shuffle", "player": 1}
DEADLY = {"do": "change", "player": 0, "number": "damage", "by": 99}
DONE = [{"type": "done", "id": "a"}]


def english(part):
    return part["text"]["en"]


def send(page, kind, /, **values):
    page.say(kind, **{"id": "a", **values})
    return page.settle()


def come_back(site, *pages):
    site.forget()
    return [site.sit(page.token) for page in pages]


def test_a_take_back_names_whose_moves_it_undoes_and_lists_them(site):
    pages = site.friends("musha")
    asker, other = pages[::-1] if pages[0]["view"]["to_move"] else pages
    name, watcher = asker["players"][asker["seats"][0]]["name"], site.sit(asker["watch"])
    log = [site.sit(page.token)["view"]["events"] for page in (other, watcher)]
    asker.move()
    for _ in range(3):
        settled(other)[0].move(0)
    assert settled(asker)[0]["take_back"]["theirs_too"]
    asker.ask("take-back")
    assert english(settled(other)[0]["request"]) == (
        f"{name} asked for a take-back. It undoes 1 of {name}'s moves and 3 of your moves."
    )
    for page, before in zip(settled(other, watcher), log, strict=True):
        lines = [it["text"] for it in site.sit(page.token)["view"]["events"][len(before) :]]
        assert page["request"]["undone"] == lines != []


def test_an_adjustment_says_whose_cards_and_that_it_ends_the_game(site):
    host, friend = site.friends()
    friend.ask("adjust", adjustment=SHUFFLE)
    assert english(settled(host)[0]["request"]).endswith("Shuffle Friend's own deck.")
    assert host["request"]["ending"] is None
    friend.ask("adjust", adjustment=DEADLY)
    assert "Friend won the game" in settled(host)[0]["request"]["ending"]["en"]
    assert "You won the game" in friend["request"]["ending"]["en"]
    assert re.search(r"your deck from \d+ to 0 cards", english(host["request"]))


def test_alone_an_adjustment_that_ends_the_game_is_confirmed_first(site):
    page = site.sit(site.open())
    assert page.ask("adjust", adjustment=DEADLY) is None
    assert (page["step"], bool(page["request"]["ending"])) == (0, True)
    assert page.do("answer", request=1, accept=False) is None
    assert (page["request"], page["answer"]) == (None, None)
    page.ask("adjust", adjustment=DEADLY)
    page.do("answer", request=2, accept=True)
    assert page["view"]["result"]["winner"] == 1


def test_an_adjustment_that_changes_nothing_is_refused(site):
    page = site.sit(site.open())
    top = {"do": "move", "player": 0, "from": "deck", "at": 0, "to": "deck-top"}
    assert page.ask("adjust", adjustment=top) == "That adjustment would change nothing"
    assert page.ask("adjust", adjustment=top | {"at": 1}) is None


@pytest.mark.parametrize("how", ["accepted", "declined", "went on"])
def test_an_answer_waits_for_one_who_is_away(site, how):
    pages = site.friends()
    other, asker = pages[::-1] if pages[0]["view"]["to_move"] else pages
    wish = {"kind": "adjust", "step": 0, "adjustment": SHUFFLE}
    assert send(asker, "ask", **wish) == DONE
    assert site.listed(pages[0].token)["asked"] is (other is pages[0])
    (other,) = come_back(site, other)
    if how == "went on":
        other.move()
    else:
        assert send(other, "answer", request=1, accept=how == "accepted") == DONE
    other.ask("adjust", adjustment=SHUFFLE)  # their own request does not push it out
    other.do("answer", request=2, accept=False)
    step = other["step"]

    asker, other = come_back(site, asker, other)
    assert how in english(asker["answer"])
    assert other["answer"] is None
    assert send(asker, "ask", **wish) == DONE
    assert (asker["step"], asker["request"]) == (step, None)
    while asker["answer"]:
        mover, _ = play([asker, other][:: -1 if asker["seats"] == [1] else 1])
        assert (asker["answer"] is None) is (mover is asker)


def test_an_action_sent_again_after_a_restart_is_done_once(site):
    page = site.sit(site.open(bots=[None, None]))
    seat = page["view"]["to_move"]
    page.do("look", seat=seat)
    actions = [
        ("move", {"step": 0, "move": page["view"]["options"][-1]["move"]}),
        ("ask", {"step": 1, "kind": "take-back"}),
        ("ask", {"step": 2, "kind": "adjust", "adjustment": SHUFFLE | {"stray": 1}}),
        ("concede", {}),
        ("ask", {"step": 4, "kind": "rematch"}),
    ]
    for step, (kind, values) in enumerate(actions, 1):
        assert send(page, kind, seat=seat, **values) == DONE
        rematch = page["rematch"]
        (page,) = come_back(site, page)
        page.do("look", seat=1 - seat)  # the device has been passed on meanwhile
        assert send(page, kind, seat=seat, **values) == DONE
        assert (page["step"], page["rematch"]) == (min(step, 4), rematch)
    assert page["view"]["result"]["winner"] == 1 - seat


def test_a_late_action_is_refused_in_words(site):
    pages = site.friends()
    move = pages[pages[0]["view"]["to_move"]]["view"]["options"][-1]["move"]
    mover, other = play(pages)

    def why(page, kind, /, **values):
        (told,) = send(page, kind, **values)
        assert (told["type"], told["id"]) == ("refused", "a")
        return english(told)

    assert "not played" in why(mover, "move", step=0, move="another")
    # Guessing the opponent's move, or naming their seat, is no way to learn it.
    assert "not played" in why(other, "move", step=0, move=move, seat=mover["seats"][0])
    assert "nothing was changed" in why(mover, "ask", step=0, kind="take-back")
    assert "nothing was changed" in why(other, "ask", step=0, kind="adjust", adjustment=SHUFFLE)
    mover.ask("take-back")
    mover.do("answer", request=1, accept=False)
    assert "withdrawn" in why(other, "answer", request=1, accept=True)
    mover.ask("take-back")
    assert send(other, "answer", request=2, accept=True) == DONE
    assert send(other, "answer", request=2, accept=True) == DONE
    assert "had been accepted" in why(mover, "answer", request=2, accept=False)
    assert mover["step"] == 2
