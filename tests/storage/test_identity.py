"""Whatever is done to a set, each deck, count and photo means the same card, or says it is gone."""

import itertools
import json
import random
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from fudaba import InputError
from fudaba.formats.sheets.finding import CardGrid
from fudaba.formats.sheets.reading import read_card_grid
from fudaba.games import find_game
from fudaba.storage.decks.owned import kept_owned, owned_path
from fudaba.storage.decks.set_lists import lists_holding, owned_counts
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets import changes as set_changes
from fudaba.storage.sets.cardsets import all_sets, new_set, open_set, save_set, set_path, setup_for
from fudaba.storage.sets.changes import bring_back, change_set
from fudaba.storage.sets.edits import Edit, with_card, without_card
from fudaba.storage.sets.imports import Choices, carry_out, plan_import
from fudaba.storage.sets.matching import NEW

MUSHA = find_game("musha")
RELEASE = Path(__file__).parents[1] / "examples" / "release-1"
NUMBERS = [str(number) for number in range(1, 10)]
COLUMNS = ["number", "name", "attribute", "soul", "truth"]


def import_rows(card_set, data, rows, choices):
    grid = CardGrid(COLUMNS, 1, {at: [it.get(c, "") for c in COLUMNS] for at, it in rows.items()})
    return plan_import(read_card_grid(MUSHA, grid, drafts=True), card_set, data, choices)


class Collector:
    """Each card's own column `truth`, which Fudaba never matches by, says which card it is."""

    def __init__(self, seed, data):
        self.chance, self.data, self.fresh = random.Random(seed), data, itertools.count(100)
        made = new_set(MUSHA, "Box", [self.new_card(number) for number in NUMBERS[:5]])
        save_set(made, data)
        self.id, self.decks, self.photos, self.asked = made.id, {}, {}, 0
        self.owned = Counter(self.write_list(owned_path(MUSHA, made.id, data), ""))
        self.write_deck()

    @property
    def set(self):
        return open_set(MUSHA, self.id, self.data)

    def playable(self):
        cards = self.set.cards.values()
        return {it["number"]: it["truth"] for it in cards if {"number", "soul"} <= it.keys()}

    def new_card(self, number):
        truth = str(next(self.fresh))
        return dict(zip(COLUMNS, [number, f"武者{truth}", "光", truth, truth], strict=True))

    def free_number(self):
        used = {it.get("number") for it in self.set.cards.values()}
        return self.chance.choice(
            [it for it in NUMBERS if it not in used] or [f"{next(self.fresh)}"]
        )

    def write_list(self, path, head):
        """As the first release or a person would."""
        cards = self.playable()
        counts = {it: self.chance.randint(1, 3) for it in cards if self.chance.random() < 0.6}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(head + "".join(f"{n} No.{it}\n" for it, n in counts.items()), "utf-8")
        return {cards[number]: count for number, count in counts.items()}

    def write_deck(self):
        name = self.chance.choice(["one", "two"])
        path = self.data / "decks" / "musha" / f"{name}.txt"
        self.decks[name] = Counter(self.write_list(path, f"# set: {self.id}\n"))

    def add(self):
        card, before = self.new_card(self.free_number()), self.set
        if before.cards and self.chance.random() < 0.3:  # another printing, under an unused number
            card |= {"number": card["truth"], "name": self.pick()[1]["name"]}
        change_set(before, with_card(before, Edit(card)), self.data)

    def pick(self):
        return self.chance.choice([*self.set.cards.items()])

    def edit(self):
        identity, cells = self.pick()
        photo = f"photos/{next(self.fresh):032}.jpg"
        changes = [{"number": self.free_number()}, {"name": f"改{photo[-8:-4]}"}, {"image": photo}]
        changes += [{"soul": "" if "soul" in cells else photo[-8:-4]}]
        self.photos[photo] = cells["truth"]
        edit = Edit(cells | self.chance.choice(changes), identity, cells)
        change_set(self.set, with_card(self.set, edit), self.data)

    def remove(self):
        if len(self.set.cards) > 2:
            change_set(self.set, without_card(self.set, self.pick()[0]), self.data)

    def import_sheet(self):
        before, chance = self.set, self.chance
        names = Counter(it["name"] for it in before.cards.values())
        rows = [
            dict(it) for it in before.cards.values() if "number" in it and chance.random() < 0.8
        ]
        # Namesakes are told apart by their values, so those that move need them, and keep them.
        unclear = {it["name"] for it in before.cards.values() if "soul" not in it}
        movable = [it for it in rows if names[it["name"]] == 1 or it["name"] not in unclear]
        moving = [it for it in movable if chance.random() < 0.5]
        staying = {it["number"] for it in rows if it not in moving}
        free = [it for it in [*NUMBERS, *(it["truth"] + "0" for it in rows)] if it not in staying]
        free = sorted(free, key=lambda it: (it not in NUMBERS, chance.random()))
        replacing = chance.random() < 0.5
        for row in rows:
            fresh = str(next(self.fresh))
            if row in moving:
                # In a merge, a new number with new values would be another printing.
                if replacing and names[row["name"]] == 1 and chance.random() < 0.3:
                    row["soul"] = fresh
                row["number"] = free.pop(0)
            elif chance.random() < 0.3:
                row.update(chance.choice([{"name": f"改{fresh}"}, {"soul": fresh}]))
        rows += [self.new_card(free.pop(0))] if free else []
        identities = {cells["truth"]: identity for identity, cells in before.cards.items()}
        truths = {at: identities.get(it["truth"], NEW) for at, it in enumerate(rows, 2)}
        choices = Choices(replacing=replacing, answers=truths)
        plan = import_rows(before, self.data, dict(enumerate(rows, 2)), choices)
        self.asked += len(plan.questions)
        # A new number for a card that nothing rests on is merged as another printing, which
        # `truth` cannot follow.
        counts = Counter(it["truth"] for it in plan.after.cards.values())
        twice = [identities[truth] for truth, count in counts.items() if count > 1]
        assert plan.obstacles() or not lists_holding(before, self.data).keys() & twice
        if not plan.obstacles() and not twice:
            carry_out(plan, self.data)

    def restore(self):
        versions = [it for it in all_sets(MUSHA, self.data)[0] if it.version_of]
        if versions:  # in an order that the seed decides, which their random ids do not
            versions.sort(key=lambda it: json.dumps([*it.cards.values()]))
            bring_back(self.chance.choice(versions), self.data)

    def read_lists(self):
        """For each list: what it held, what it reads as now, and whether it says any is gone."""
        setup, cards = setup_for("musha", self.id, {}, self.data), self.playable()
        owned = kept_owned(setup, owned_path(MUSHA, self.id, self.data))
        counts = Counter({cards[number]: count for number, count in owned.cards.items()})
        lists = {"owned": (self.owned, counts, owned.problems + owned.warnings)}
        for name, held in self.decks.items():
            found = named_deck(setup, name, self.data)
            read = Counter(cards[number] for number in found.deck.sections["deck"])
            lists[name] = (held, read, found.problems)
        return lists


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_random_changes_never_turn_a_card_into_another(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    if seed % 2:  # as if Fudaba were killed each time, just after the set is written
        monkeypatch.setattr(set_changes, "update_numbers", lambda *_: None)
    it = Collector(seed, tmp_path)
    steps = [it.add, it.edit, it.edit, it.remove, it.restore, it.write_deck, *[it.import_sheet] * 3]
    for step in it.chance.choices(steps, k=60):
        before, old = it.read_lists(), it.set.cards
        step()
        playable = set(it.playable().values())
        for name, (held, read, problems) in it.read_lists().items():
            assert {truth: held[truth] for truth in read} == read
            assert bool(problems) == (read != held)
            if step not in (it.write_deck, it.restore):
                assert before[name][1].keys() & playable <= read.keys()
        photos = {c["truth"]: c.get("image") for c in it.set.cards.values()}
        assert all(it.photos[photo] == truth for truth, photo in photos.items() if photo)
        if step == it.import_sheet:
            had = {c["truth"]: c["image"] for c in old.values() if "image" in c}
            assert all(photos.get(truth, photo) == photo for truth, photo in had.items())
    assert it.asked


@pytest.fixture
def released(tmp_path):
    with zipfile.ZipFile(RELEASE / "backup.zip") as backup:
        backup.extractall(tmp_path)
    return tmp_path


def shoebox(data):
    """The set, and its earlier version."""
    return sorted(all_sets(MUSHA, data)[0], key=lambda it: it.deleted)


def names_in_deck(data):
    setup = setup_for("musha", shoebox(data)[0].id, {}, data)
    deck = named_deck(setup, "影の軍勢", data).whole_deck()
    return Counter(setup.referee.card(it).name.ja for it in deck.sections["deck"])


def test_the_first_releases_sets_open_whole_and_alike_on_every_device(released):
    expected = json.loads((RELEASE / "expected.json").read_text("utf-8"))["sets"]
    for game, sets in expected.items():
        found, errors = all_sets(find_game(game), released)
        assert ([{"name": it.name, **it.tally()} for it in found if not it.deleted], errors) == (
            sets,
            [],
        )
    box = shoebox(released)[0]
    path = set_path(MUSHA, box.id, released)
    assert [*box.cards.values()] == json.loads(path.read_text("utf-8"))["cards"]
    assert next(iter(box.cards)) == "3952a04409fe"  # SHA-256 of the set and the number
    change_set(box, box, released)
    assert json.loads(path.read_text("utf-8"))["format_version"] == 2
    assert [*open_set(MUSHA, box.id, released).cards.items()] == [*box.cards.items()]


def test_a_version_from_before_a_renumbering_in_the_first_release_keeps_the_decks(released):
    box, deck = shoebox(released)[0], names_in_deck(released)
    path = set_path(MUSHA, box.id, released)
    stored = json.loads(path.read_text("utf-8"))
    stored["cards"][7]["number"], stored["cards"][8]["number"] = "9", "8"
    path.write_text(json.dumps(stored))
    listed = released / "decks" / "musha" / "影の軍勢.txt"
    listed.write_text(listed.read_text("utf-8").replace("No.8", "No.9"), "utf-8")
    assert names_in_deck(released) == deck

    bring_back(shoebox(released)[1], released)
    box = shoebox(released)[0]
    assert [it["name"] for it in box.cards.values() if it["number"] == "8"] == ["影の足軽"]
    assert names_in_deck(released) == deck
    counts = {box.cards[key]["name"]: count for key, count in owned_counts(box, released).items()}
    assert counts == {"影の足軽": 3, "暁の旗手": 1}


def test_a_removed_card_is_back_in_its_decks_when_it_is_entered_again(released):
    box, deck = shoebox(released)[0], names_in_deck(released)
    [(identity, cells)] = [it for it in box.cards.items() if it[1]["number"] == "8"]
    change_set(box, without_card(box, identity), released)
    for row in (cells | {"name": "別人"}, cells):
        with pytest.raises(InputError, match="影の足軽"):
            names_in_deck(released)
        carry_out(import_rows(shoebox(released)[0], released, {2: row}, Choices()), released)
    assert names_in_deck(released) == deck


def test_a_write_that_rests_on_an_old_set_is_refused(released):
    box = shoebox(released)[0]
    plan = import_rows(box, released, {2: {"number": "77", "name": "新顔"}}, Choices())
    change_set(box, after := without_card(box, next(iter(box.cards))), released)
    with pytest.raises(InputError, match="another window"):
        carry_out(plan, released)
    assert shoebox(released)[0] == after
