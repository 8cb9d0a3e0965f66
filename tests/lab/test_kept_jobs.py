"""The page's jobs outlast the server."""

import contextlib
import json
import time
import zipfile

import pytest
from fudaba.app.lab.requests import Ask

from fudaba import InputError
from fudaba.app.lab import job_files
from fudaba.app.lab import jobs as lab_jobs
from fudaba.app.lab.jobs import Jobs
from fudaba.games import find_game
from fudaba.storage.decks.keys import Keys
from fudaba.storage.decks.lines import set_line
from fudaba.storage.sets.cardsets import new_set, save_set, setup_for

MATCH = {"kind": "match", "game": "musha", "decks": ["starter-1", "starter-2"]}
QUICK = MATCH | {"bots": ["random"], "rules": {"wins_needed": "1"}}


def opened(data):
    return contextlib.closing(Jobs(data))


def wait_for(job, ready=lambda job: not job.is_under_way):
    while not ready(job):
        assert job.is_under_way, job.to_json()
        time.sleep(0.02)
    assert job.to_json()["problems"] == []


@pytest.fixture
def never_run(monkeypatch):
    monkeypatch.setattr(Jobs, "_run", lambda *_: None)


def waiting_job(data, **more):
    with opened(data) as jobs:
        return jobs.start(Ask(**QUICK | more))


@pytest.mark.slow
def test_a_report_is_shown_replayed_and_played_on_after_a_restart_and_an_edit(tmp_path):
    deck = tmp_path / "decks" / "musha" / "mine.txt"
    deck.parent.mkdir(parents=True)
    deck.write_text("3 No.1\n3 No.2")
    with opened(tmp_path) as jobs:
        wait_for(job := jobs.start(Ask(**QUICK | {"decks": ["mine", "starter-1"], "games": 6})))
        before = jobs.listed(), job.files(), jobs.replay(job, 5).moves
    assert {"en/0.png", "ja/report.html"} <= before[1].keys()
    deck.unlink()
    with opened(tmp_path) as jobs:
        job = jobs.find(job.path.stem)
        assert (jobs.listed(), job.files(), jobs.replay(job, 5).moves) == before
        for _ in range(2):  # a double tap
            jobs.play_on(job)
        wait_for(job)
        assert job.report()["games"] == 1006
        assert jobs.replay(job, 1006).result is not None
        jobs.delete(job.path.stem)
    with opened(tmp_path) as jobs:
        assert jobs.listed() == []


@pytest.mark.slow
def test_a_job_that_the_stop_cut_short_is_taken_up_with_its_games(tmp_path):
    with opened(tmp_path) as jobs:
        long, behind = (jobs.start(Ask(**QUICK, games=10**6)) for _ in range(2))
        wait_for(long, lambda job: job.summary.count.played)
    with opened(tmp_path) as jobs:
        assert [it["state"] for it in jobs.listed()] == ["interrupted"] * 2
        job = jobs.find(long.path.stem)
        kept = sum(it["games"] for it in json.loads(job.files()[job_files.STAGES]))
        assert kept == job.summary.count.played > 0
        jobs.play_on(job)
        wait_for(job, lambda job: job.summary.state == "running")
        jobs.cancel(job)
        wait_for(job)
        assert (job.summary.state, job.report()["games"] >= kept) == ("stopped", True)
        assert jobs.find(behind.path.stem).summary.state == "interrupted"


@pytest.mark.usematchups("never_run")
def test_the_page_asks_normal_by_default_for_as_long_as_there_is_time(tmp_path):
    with opened(tmp_path) as jobs:
        job = jobs.start(Ask(**MATCH))
        assert (job.summary.study(job.files()).bots, job.summary.timed) == (["normal"] * 2, True)
        assert not jobs.start(Ask(**MATCH, games=5)).summary.timed


@pytest.mark.usematchups("never_run")
def test_a_full_lab_refuses_a_job_and_drops_none(tmp_path, monkeypatch):
    monkeypatch.setattr(lab_jobs, "MOST_JOBS", 2)
    kept = [waiting_job(tmp_path).path for _ in range(2)]
    with pytest.raises(InputError, match="at most 2 jobs"):
        waiting_job(tmp_path)
    assert sorted(job_files.job_paths(tmp_path)) == sorted(kept)
    with opened(tmp_path) as jobs:
        jobs.delete(kept[0].stem)
        job = jobs.start(Ask(**QUICK))
        with pytest.raises(InputError, match="Stop this job"):
            jobs.delete(job.path.stem)


def with_summary(path, **changes):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["job.json"] = json.dumps(json.loads(files["job.json"]) | changes)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


@pytest.mark.usematchups("never_run")
@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-99]), "is damaged"),
        (lambda path: with_summary(path, ask=3), "is damaged"),
        (lambda path: with_summary(path, format_version=2), "newer Fudaba"),
    ],
)
def test_a_job_that_cannot_be_read_is_named_and_can_be_deleted(tmp_path, harm, cause):
    sound, path = waiting_job(tmp_path).path, waiting_job(tmp_path).path
    harm(path)
    with opened(tmp_path) as jobs:
        broken, other = jobs.listed()
        assert (broken["id"], broken["state"], other["id"]) == (path.stem, "unreadable", sound.stem)
        assert str(path) in broken["problems"][0]["ja"]
        with pytest.raises(InputError, match=cause):
            jobs.find(path.stem)
        jobs.delete(path.stem)
        assert (len(jobs.listed()), path.exists()) == (1, False)


@pytest.mark.usematchups("never_run")
def test_a_changed_byte_is_named_as_damage_or_changes_nothing(tmp_path):
    path = waiting_job(tmp_path).path
    content, sound, named = path.read_bytes(), job_files.read_job(path), 0
    for at in [*range(0, len(content), 101), *range(40), *range(len(content) - 80, len(content))]:
        path.write_bytes(content[:at] + bytes([content[at] ^ 0x5D]) + content[at + 1 :])
        try:
            assert job_files.read_job(path) == sound
        except InputError:
            named += 1
    assert named > len(content) // 101


@pytest.mark.usematchups("never_run")
def test_another_versions_games_are_neither_replayed_nor_added_to(tmp_path):
    job = waiting_job(tmp_path)
    stages = json.dumps([{"done": [[0, 1]], "games": 2, "counts": {}, "firsts": {}}]).encode()
    job.summary.version = "0.0.1"
    job_files.write_job(job.path, job.summary, job.files() | {job_files.STAGES: stages})
    with opened(tmp_path) as jobs:
        for action in (jobs.play_on, lambda job: jobs.replay(job, 1)):
            with pytest.raises(InputError, match="Another version"):
                action(jobs.find(job.path.stem))


def test_a_deck_from_an_old_report_follows_its_cards_or_names_those_that_are_gone(tmp_path):
    cells = [{"number": n, "name": f"Card {n}", "attribute": "光", "soul": "500"} for n in "123"]
    save_set(cards := new_set(find_game("musha"), "Box", cells), tmp_path)
    (folder := tmp_path / "decks" / "musha").mkdir(parents=True)
    (folder / "mine.txt").write_text(f"{set_line(cards.id)}\n3 No.1\n3 No.2")
    ask = Ask(**MATCH | {"card_set": cards.id, "decks": ["mine", "mine"]})
    inputs, (one, two, _) = ask.inputs(tmp_path), cards.cards
    cards.cards[one]["number"], cards.cards[two]["number"] = "2", "1"
    save_set(cards, tmp_path)
    deck = inputs.keyed({"deck": ["1", "2@闇", "3"]})

    def now():
        keys = Keys(setup_for("musha", cards.id, {}, tmp_path))
        return [keys.card(key, deck.labels).reference for key in deck.sections["deck"]]

    assert now() == ["2", "1@闇", "3"]
    del cards.cards[one]
    save_set(cards, tmp_path)
    with pytest.raises(InputError, match="Card 1"):
        now()
