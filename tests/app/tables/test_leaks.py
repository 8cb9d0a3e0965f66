"""Records all that two seats and a spectator are sent, and looks for hidden cards in the raw text.

Every card on the table is the only one of its kind, with a mark in its number and its name. So
wherever a mark turns up, in a view, a face, a sentence or an error, it names one physical card.
"""

import itertools
import json
import logging
import random
import re

import pytest

from fudaba.app.tables.playing import actions, updates
from fudaba.core.contract.events import EVERYONE
from fudaba.core.contract.state import position_of
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import InputError
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.games import find_game, game_names
from fudaba.play import present
from fudaba.play.record import events_of
from fudaba.storage.lookup import load_setup, named_deck
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.app.site import confirm, content_of, settled

MARK = re.compile(r"Q-\d{4}")
PRIVATE = ("draw", "look")  # whatever audience the engine gives them
CALLS = [
    *(("replays.part", {"viewer": viewer}) for viewer in ("0", "1", "all")),
    *(("tables.adjustable", {"seat": seat}) for seat in (0, 1)),
    ("replays.download", {}),
    ("coach.hint", {"step": 0}),
    ("invites.look", {}),
]
GAMES, STEPS = 6, 60


def marked_table(site, game, chance):
    """Two seats and a spectator, and the marks in each seat's deck list."""
    setup, cards, decks = load_setup(game, None, {}), [], []
    by_number = {it["number"]: it for it in built_in_cards(find_game(game))}
    marks = iter(chance.sample(range(1000, 10_000), 500))

    def copy(reference):
        (number, at, sticker), mark = reference.partition("@"), f"Q-{next(marks)}"
        cards.append(by_number[number] | {"number": mark, "name": f"札{mark}", "name_en": mark})
        return mark + at + sticker

    for number in chance.sample([1, 2, 3, 4], 2):
        sections = named_deck(setup, f"starter-{number}", None).deck.sections
        decks.append({name: [*map(copy, listed)] for name, listed in sections.items()})
    save_set(card_set := new_set(setup.game, f"marked {random.random()}", cards), site.data)
    host = site.invite(game, card_set=card_set.id, deck="")
    watcher = site.sit(host["watch"])
    friend = site.sit(site.claim(host["invite"]))
    for page, deck in zip((host, friend), decks, strict=True):
        site.choose(page, name=deck["deck"][0], sections=deck)
    table = site.table(host.token)
    for role in table.links:
        table.allowances[role].spend = lambda cost=1: None  # they play flat out
    return confirm(host, friend) + settled(watcher), [set(MARK.findall(str(it))) for it in decks]


class Audit:
    def __init__(self, site, pages, lists):
        self.site, self.pages, self.table = site, pages, site.table(pages[0].token)
        self.known = [set(lists[0]), set(lists[1]), set()]
        self.read = [0, 0, 0]
        self.leaks = set()

    def check(self):
        """All that has been heard, against what each may know by now."""
        record = self.table.record
        for event in events_of(record.state):
            if event.audience == EVERYONE and event.kind not in PRIVATE:
                self._show(str(event.to_json()))
        players = record.setup.referee.report(position_of(record.state))["players"]
        for zones in players:
            hidden = ("deck", "hand", "side", "characters")
            self._show(str([it for name, it in zones.items() if name not in hidden]))
        for viewer, page in enumerate(settled(*self.pages)):
            text, self.read[viewer] = "\n".join(page.heard[self.read[viewer] :]), len(page.heard)
            others = [
                it for it in self.table.links.values() if it not in (page.token, page["watch"])
            ]
            if set(MARK.findall(text)) - self.known[viewer]:
                self.leaks.add("card")
            if record.seed.hex() in text:
                self.leaks.add("seed")
            if any(it in text for it in others if viewer or it != self.table.links["invite"]):
                self.leaks.add("token")
            order = " ".join(MARK.findall(text))
            for deck in (MARK.findall(str(zones["deck"]))[:10] for zones in players):
                if len(deck) == 10 and any(" ".join(it) in order for it in (deck, deck[::-1])):
                    self.leaks.add("order")

    def fetch(self, viewer, method, request):
        """The status. The answer, or every problem, counts as heard."""
        page, status = self.pages[viewer], 200
        try:
            answer = self.site.holder(page.token)(method, **request)
            answer = content_of(answer).decode() if method.endswith("download") else answer
        except InputError as error:
            answer = [problem.in_full().to_json() for problem in error.problems]
            status = getattr(error, "status", 400)
        page.heard.append(str(answer))
        return status

    def _show(self, text):
        for known in self.known:
            known.update(MARK.findall(text))


def an_adjustment(chance):
    zones = ["hand", "deck", "search", "trash", "side", "sortie", "deck-top", "deck-bottom"]
    return {
        "do": chance.choice(["move", "move", "move", "draw", "look", "shuffle"]),
        "player": chance.randrange(2),
        "from": chance.choice(zones[:5]),
        "at": chance.randrange(4),
        "to": chance.choice(zones),
        "count": chance.randint(1, 2),
    }


def audited_game(site, game, seed, steps):
    chance = random.Random(seed)
    pages, lists = marked_table(site, game, chance)
    audit = Audit(site, pages, lists)
    audit.check()
    for _ in range(steps):
        if (seat := pages[0]["view"]["to_move"]) is None:
            break
        viewer, roll = chance.randrange(3), chance.random()
        page = pages[viewer]
        if roll < 0.25:
            wish = {"kind": "adjust", "adjustment": an_adjustment(chance)}
            page.ask(**(wish if roll < 0.18 else {"kind": "take-back"}))
            audit.check()
            if viewer < 2 and (request := page["request"]):
                pages[1 - viewer].do("answer", request=request["id"], accept=chance.random() < 0.8)
        elif roll < 0.35:
            touches = itertools.chain(*page["view"]["touches"].values())
            refused = [it["move"] for it in touches if it["refusal"]]
            assert page.do("move", step=page["step"], move=chance.choice([*refused, "nonsense"]))
        elif roll < 0.42:
            page.heard += site.sit(page.token).heard
            assert audit.fetch(viewer, "tables.download", {}) == 409
            assert audit.fetch(viewer, "replays.part", {}) == 200
            for method, request in chance.sample(CALLS, 4):
                audit.fetch(viewer, method, request)
        else:
            pages[seat].move(chance.randrange(len(pages[seat]["view"]["options"])))
        if audit.table.finished:  # the decks' names, which are marks, are then no secret
            break
        audit.check()
    return audit


@pytest.mark.slow
@pytest.mark.parametrize("game", game_names())
def test_no_traffic_or_log_holds_a_hidden_card(site, caplog, game):
    caplog.set_level(logging.DEBUG, "fudaba")
    audits = [audited_game(site, game, seed, STEPS) for seed in range(GAMES)]
    while len(audits) < 10 * GAMES and not any(it.table.record.take_backs for it in audits):
        audits.append(audited_game(site, game, len(audits), STEPS))  # short games seldom have one
    assert [audit.leaks for audit in audits] == [set()] * len(audits)
    assert not MARK.search(caplog.text)
    entries = json.dumps([audit.table.record.entries for audit in audits])
    adjusting = ["adjust", '"do": "move"'] if find_game(game).adjuster else []
    assert all(kind in entries for kind in ["take_back", *adjusting])


def _the_other_hand(setup, state, seat, *more):
    return present.present(setup, state, 0 if seat is None else seat, *more)


def _the_deck_in_order(setup, state, seat, *more):
    players = setup.referee.report(position_of(state))["players"]
    own = {} if seat is None else {"deck": players[seat]["deck"]}
    return present.present(setup, state, seat, *more) | own


async def _a_telling_refusal(table, seat, action):
    top = table.record.setup.referee.report(position_of(table.record.state))["players"][0]["deck"][
        0
    ]
    raise actions.Refused(Text(f"Wait for {top}", ""))


def _with_more(secret):
    return lambda self: [{"name": secret(self._table)}, {}]


@pytest.mark.parametrize(
    ("place", "name", "fault", "leak"),
    [
        (updates, "present", _the_other_hand, "card"),
        (updates, "present", _the_deck_in_order, "order"),
        (actions, "_play", _a_telling_refusal, "card"),
        (updates.Updates, "_players", _with_more(lambda it: it.links["host"]), "token"),
        (updates.Updates, "_decks", lambda self, record: record.seed.hex(), "seed"),
    ],
    ids=["hand", "order", "refusal", "token", "seed"],
)
@pytest.mark.slow
def test_the_audit_finds_a_planted_leak(site, monkeypatch, place, name, fault, leak):
    monkeypatch.setattr(place, name, fault)
    pages, lists = marked_table(site, game_names()[0], random.Random(0))
    pages[1].do("move", step=0, move="nonsense")
    (audit := Audit(site, pages, lists)).check()
    assert audit.leaks == {leak}
