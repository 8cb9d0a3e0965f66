import json

import pytest

from fudaba.app.tables import limits
from fudaba.core.text.messages import same
from fudaba.formats.saved_games.game_file import load_game
from fudaba.games import game_names
from fudaba.play.present import present
from tests.app.site import confirm, play, refusal, settled

SHUFFLE = {"do": "shuffle", "player": 1}


def story(page):
    """The events as a page puts them together."""
    events = []
    for message in map(json.loads, page.heard):
        if message["type"] == "update":
            events[message["view"]["first_event"] :] = message["view"]["events"]
    return events


def test_repeated_stale_and_out_of_turn_moves_and_two_tabs_play_once(site):
    pages = site.friends()
    seat = pages[0]["view"]["to_move"]
    mover, other, tab = pages[seat], pages[1 - seat], site.sit(pages[seat].token)
    move = mover["view"]["options"][-1]["move"]
    assert other.do("move", step=0, move=move) == "It is not your move"
    assert site.sit(mover["watch"]).do("move", step=0, move=move) == "It is not your move"
    assert "is not a move" in mover.do("move", step=0, move="nonsense")
    for page, step in [(mover, 5), (mover, 0), (tab, 0), (mover, 0), (tab, 0)]:
        page.say("move", step=step, move=move)
    assert [page["step"] for page in settled(mover, tab, other, mover)] == [1] * 4
    assert site.table(mover.token).record.entries == [{"move": move}]
    assert story(mover) == story(tab)


def test_presence_and_spectators(site):
    host, friend = site.friends()
    watcher = site.sit(host["watch"])
    assert (watcher["seats"], watcher["view"]["seat"], watcher["spectators"]) == ([], None, 1)
    assert any("Friend" in event["text"]["en"] for event in story(watcher))
    assert watcher.do("concede") == watcher.ask("take-back") == "Only a player can do that"
    watcher.do("look", seat=0)
    friend.do("look", seat=0)
    assert (watcher["view"]["seat"], friend["view"]["seat"]) == (None, 1)
    friend.close()
    while host["players"][1]["present"]:
        host.hear()
    site.sit(friend.token)
    host.settle()
    assert host["players"][1]["present"]


def test_a_take_back_needs_consent(site):
    pages = site.friends()
    assert pages[0].ask("take-back") == "You have no move to take back"
    boards = [page["view"]["board"] for page in pages]
    asker, other = play(pages)
    asker.ask("take-back")
    asker.ask("take-back")
    assert "Only your opponent" in asker.do("answer", request=asker["request"]["id"], accept=True)
    other.settle()
    assert (other["step"], other["request"]["id"]) == (1, 1)
    name = asker["players"][asker["seats"][0]]["name"]
    asked = f"{name} asked for a take-back. It undoes 1 of {name}'s moves."
    assert other["request"]["text"]["en"] == asked
    assert other.ask("adjust", adjustment=SHUFFLE) == "Answer your opponent's request first"
    other.do("answer", request=1, accept=False)
    assert "declined your take-back" in settled(asker)[0]["answer"]["text"]["en"]

    asker.ask("take-back")
    other.do("answer", request=1, accept=True)  # the earlier one
    assert other["step"] == 1
    other.do("answer", request=2, accept=True)
    assert [page["view"]["board"] for page in settled(*pages)] == boards
    assert (asker["step"], asker["request"]) == (2, None)
    assert story(asker) == story(site.sit(asker.token))


def test_the_warning_agrees_with_a_replay_at_every_step(site):
    pages, warned = site.friends(), set()
    table = site.table(pages[0].token)
    while not pages[0]["view"]["result"]:
        play(pages)
        for seat, page in enumerate(pages):
            if table.record.can_take_back(seat):
                warned.add(showed := table.record.undo_for(seat).showed)
                assert page["take_back"]["showed_card"] == showed
    assert warned == {True, False}


def test_an_adjustment_needs_consent_and_lapses_with_a_move(site):
    host, friend = pages = site.friends()
    assert "cannot be made" in host.ask("adjust", adjustment={"do": "win"})
    assert host.ask("adjust") is not None
    host.ask("adjust", adjustment=SHUFFLE)
    play(settled(*pages))
    friend.do("answer", request=1, accept=True)
    assert (friend["step"], friend["request"]) == (1, None)
    host.ask("adjust", adjustment=SHUFFLE | {"stray": "x"})
    friend.settle()
    assert (
        friend["request"]["text"]["en"]
        == "Host asked to adjust the game by hand: Shuffle your deck."
    )
    friend.do("answer", request=2, accept=True)
    assert site.table(host.token).record.entries[1] == {"adjust": SHUFFLE, "seat": 0}


def test_the_computer_agrees_at_once(site):
    page = site.sit(site.open()).until_asked()
    board, step = page["view"]["board"], page["step"]
    page.move()
    page.until_asked().ask("take-back")
    assert page["view"]["board"] == board
    assert page["step"] > step
    step = page["step"]
    assert page.ask("adjust", adjustment=SHUFFLE) is None
    assert page["step"] == step + 1


def test_on_one_device_the_page_says_whose_hand_to_show(site):
    page = site.sit(site.open(bots=[None, None], names=["姉", "弟"]))
    record, seat = site.table(page.token).record, page["view"]["to_move"]
    assert (page["kind"], page["seats"], page["view"]["seat"]) == ("device", [0, 1], None)
    page.do("look", seat=1 - seat)
    assert page.do("move", step=0, move="pass") == "It is not your move"
    page.do("look", seat=seat)
    assert page["view"] == present(record.setup, record.state, seat, 0, [same("姉"), same("弟")])
    assert page.move() is page.ask("take-back") is page.do("concede") is None
    assert page["view"]["result"]["winner"] == 1 - seat


def test_the_file_waits_for_the_end_which_is_final(site):
    pages = site.friends()
    mover, _ = play(pages)
    for token in (pages[0].token, pages[1].token, mover["watch"]):
        assert refusal(site.saved, token)[0] == 409
    assert mover.ask("rematch") == "The game is not over yet"
    assert pages[1].do("concede") is pages[1].do("concede") is None
    assert pages[0].do("concede") == "The game was over before your concession arrived"
    assert mover.ask("take-back") == "The game is over"
    saved = load_game(site.saved(mover["watch"]))
    assert (saved.result.winner, [it.name for it in saved.seats]) == (0, ["Host", "Friend"])


def test_a_rematch_by_consent_gives_each_link_its_own_new_one(site, monkeypatch):
    host, friend = site.friends()
    watcher = site.sit(host["watch"])
    friend.do("concede")
    friend.ask("rematch")
    assert friend["rematch"] is None
    host.do("answer", request=1, accept=True)
    again = [site.sit(page["rematch"]) for page in settled(host, friend, watcher)]
    assert [(it["seats"], it["step"]) for it in again] == [([0], 0), ([1], 0), ([], 0)]
    first, second = (site.table(it.token).record for it in (host, again[0]))
    assert first.seed != second.seed
    assert first.setup is second.setup
    friend.ask("rematch")
    assert (friend["request"], friend["rematch"]) == (None, again[1].token)

    again[0].do("concede")
    again[0].ask("rematch", new_decks=True)
    settled(again[1])[0].ask("rematch")  # asking for the same is agreeing
    third = [site.sit(page["rematch"]) for page in settled(*again[:2])]
    assert [(it["deck"]["id"], it["invite"]) for it in third] == [
        ("starter-1", None),
        ("starter-2", None),
    ]
    monkeypatch.setattr(limits, "MOST_REMATCHES", 2)
    confirm(*third)[1].do("concede")
    assert "rematches in a row" in third[1].ask("rematch")


@pytest.mark.parametrize("open_lists", ["false", "true"])
def test_a_decks_name_is_as_secret_as_its_list(site, open_lists):
    host, friend = site.friends(rules={"open_lists": open_lists})
    watcher = site.sit(host["watch"])
    names = [it["name"] for it in site.look(host.token)["terms"]["starters"]]
    known = names[1] if open_lists == "true" else None
    assert host["lineup"]["decks"] == site.listed(host.token)["decks"] == [names[0], known]
    assert watcher["lineup"]["decks"] == [None, None]
    friend.do("concede")
    assert settled(watcher)[0]["lineup"]["decks"] == names[:2]


def test_the_owner_lists_and_deletes(site):
    waiting, over, pages = site.invite(), site.sit(site.open()), site.friends()
    over.do("concede")
    play(pages, 3)
    games = site.owner("tables.list")["games"][:3]
    assert [
        (it["token"], it["status"], it["step"], it["to_move"], it["winner"]) for it in games
    ] == [
        (pages[0].token, "playing", 3, pages[0]["view"]["to_move"], None),
        (over.token, "finished", 1, None, 1),
        (waiting.token, "lobby", 0, None, None),
    ]
    assert pages[1].token not in str(games)
    assert site.owner("tables.list", finished=True)["games"][0]["token"] == over.token
    number = site.table(pages[0].token).id
    site.owner("tables.delete", token=pages[0].token)
    assert pages[1].ending() == site.connect(pages[1].token).ending() == "for-good"
    assert site.listed(pages[0].token) is None
    assert site.sql("SELECT * FROM entries WHERE table_id = ?", number) == []


@pytest.mark.parametrize("seat", [0, None], ids=["player", "spectator"])
@pytest.mark.parametrize("game", game_names())
def test_a_page_is_sent_its_own_view_of_a_whole_game_with_the_computer(site, game, seat):
    page = site.sit(site.open(game, bots=[None if seat == 0 else "greedy", "greedy"]))
    site.table(page.token).allowances["host"].spend = lambda cost=1: None  # it plays flat out
    while not page.until_asked()["view"]["result"]:
        page.move(0)

    saved = load_game(site.saved(page.token))
    again, told = saved.record.after(0), []
    own = {card for cards in saved.record.decks[0].sections.values() for card in cards}
    for update in (it for it in map(json.loads, page.heard) if it["type"] == "update"):
        for entry in saved.entries[len(again.entries) : update["step"]]:
            again.apply(entry)
        assert update["view"] == present(saved.setup, again.state, seat, len(told))
        told += update["view"]["events"]
        shown = {card for event in told for card in event["cards"]}
        assert set(update["faces"]) <= shown | (own if seat == 0 else set())
    assert told[-1]["kind"] == "end"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "no game"),
        ({"rules": {"deck_size": "7"}}, "not between 10 and 100"),
        ({"bots": [None, "hard:1000000"]}, "no such level"),
        ({"decks": ["starter-1", __file__]}, "no file or deck"),
        ({"names": ["x" * 31, ""]}, "at most 30"),
    ],
)
def test_a_game_that_cannot_be_dealt_names_its_cause(site, changes, cause):
    status, words = refusal(site.open, **changes)
    assert (status, cause in words) == (400, True)


@pytest.mark.parametrize(
    "message",
    [
        "{",
        '{"type": "move"}',
        '{"type": "name", "name": "\\ud83d"}',
        "[" * 9999,
        " " * 20_000 + '{"type": "ping"}',
    ],
    ids=["not-json", "no-step", "half-an-emoji", "deep", "too-long"],
)
def test_a_message_that_cannot_be_read_ends_its_own_connection(site, message):
    page = site.sit(site.open())
    tab = site.sit(page.token)
    page.connection.send(message)
    assert page.ending() == "unread"
    assert (tab.settle(), tab["step"]) == ([], 0)
