"""The page's lab jobs, run in this thread. They outlast the application."""

import asyncio
import json
import multiprocessing
import threading
import zipfile

import pytest

from fudaba import InputError
from fudaba.app.access import Caller
from fudaba.app.lab import jobs
from fudaba.app.lab.inputs import gather_inputs, keyed_deck, study_of
from fudaba.games import find_game
from fudaba.lab.studies.match import Match
from fudaba.storage import lab_jobs
from fudaba.storage.decks.keys import Keys
from fudaba.storage.decks.lines import set_line
from fudaba.storage.lab_jobs import STAGES, LabQuestion, read_job
from fudaba.storage.sets.cardsets import new_set, save_set, setup_for
from tests.app.site import Site, content_of, refusal

MATCH = {"kind": "match", "game": "musha", "decks": ["starter-1", "starter-2"]}
QUICK = MATCH | {"bots": ["random"], "rules": {"wins_needed": "1"}}


def start(site, question=QUICK, **changes):
    return site.owner("lab.start", question=question | changes)["id"]


def is_over(job):
    return job["state"] not in ("waiting", "running", "stopping")


def wait_for(site, job, ready=is_over):
    while not ready((opened := site.owner("lab.open", job=job))["job"]):
        assert not is_over(opened["job"]), opened
        site.run(asyncio.sleep(0.001))
    assert opened["job"]["problems"] == []
    return opened


def states(site):
    return [it["state"] for it in site.owner("lab.listing")["jobs"]]


def moves_of(site, job, number):
    return site.run(site.app.lab_jobs.replay(job, number)).moves


@pytest.fixture
def never_run(monkeypatch):
    monkeypatch.setattr(jobs.Jobs, "_enqueue", lambda *_: None)


def waiting_job(data, question=QUICK, **changes):
    with Site(data) as site:
        return lab_jobs.path_of(start(site, question, **changes), data)


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"bots": ["json:JSONDecoder"]}, "There is no bot"),
        ({"bots": []}, "who plays them"),
        ({"decks": ["starter-1", "pyproject.toml"]}, "There is no file or deck"),
        ({"kind": "cards", "decks": ["starter-1"]}, "Choose the decks"),
        ({"kind": "league", "decks": ["starter-1"]}, "A league needs"),
        ({"kind": "optimize", "owned": True}, "No owned cards"),
        ({"kind": "rulings", "options": ["nothing"]}, "no such rule option"),
        ({"games": 10**7}, "games"),
    ],
)
def test_a_bad_question_is_refused_at_once(site, changed, cause):
    assert cause in refusal(start, site, **changed)[1]
    assert states(site) == []


def test_the_lab_is_for_the_owner_alone(site):
    methods = [name for name in site.app.methods if name.startswith("lab.")]
    assert {refusal(site.anyone, name)[0] for name in methods} == {401}


@pytest.mark.slow
def test_jobs_run_in_turn_in_this_thread_and_stop_between_batches(site):
    before = threading.enumerate(), multiprocessing.active_children()
    long, waiting = (start(site, games=10**6) for _ in range(2))
    wait_for(site, long, lambda job: job["played"])
    assert (threading.enumerate(), multiprocessing.active_children()) == before
    assert states(site) == ["waiting", "running"]
    for job in (waiting, long):
        site.owner("lab.stop", job=job)
    stopped = wait_for(site, long)
    assert states(site) == ["stopped", "stopped"]
    assert wait_for(site, waiting)["job"]["played"] == 0

    def downloaded(job, language, form):
        return content_of(site.owner("lab.download", job=job, language=language, form=form))

    report = json.loads(downloaded(long, "en", "json"))
    assert (report["games"], report["finished"]) == (stopped["job"]["played"], False)
    assert stopped["report"]["findings"][0]["ja"] in downloaded(long, "ja", "html").decode()
    assert "no report yet" in refusal(downloaded, waiting, "en", "json")[1]
    assert "only games 1 to" in refusal(moves_of, site, long, 0)[1]


def test_a_report_is_shown_replayed_and_played_on_after_a_restart_and_an_edit(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(Match, "usual_games", 10)
    deck = tmp_path / "decks" / "musha" / "mine.txt"
    deck.parent.mkdir(parents=True)
    deck.write_text("3 No.1\n3 No.2")
    with Site(tmp_path) as site:
        job = start(site, decks=["mine", "starter-1"], games=6)
        opened, moves = wait_for(site, job), moves_of(site, job, 5)
    assert len(opened["drawings"]) == len(opened["report"]["plots"]) == 2
    deck.unlink()

    async def tap_twice():
        owner = Caller(is_owner=True)
        await asyncio.gather(*(site.calling(owner, "lab.play_on", job=job) for _ in range(2)))

    with Site(tmp_path) as site:
        assert (wait_for(site, job), moves_of(site, job, 5)) == (opened, moves)
        site.run(tap_twice())
        assert wait_for(site, job)["report"]["games"] == 16
        assert moves_of(site, job, 16)
        site.owner("lab.delete", job=job)
    with Site(tmp_path) as site:
        assert states(site) == []


@pytest.mark.slow
def test_a_job_that_closing_cut_short_is_taken_up_with_its_games(tmp_path):
    with Site(tmp_path) as site:
        long, _ = (start(site, games=10**6) for _ in range(2))
        wait_for(site, long, lambda job: job["played"])
    with Site(tmp_path) as site:
        assert states(site) == ["interrupted"] * 2
        stages = json.loads(read_job(lab_jobs.path_of(long, tmp_path))[1][STAGES])
        kept = sum(it["games"] for it in stages)
        assert kept == wait_for(site, long)["job"]["played"] > 0
        site.owner("lab.play_on", job=long)
        wait_for(site, long, lambda job: job["state"] == "running")
        site.owner("lab.stop", job=long)
        assert wait_for(site, long)["report"]["games"] >= kept
        assert states(site) == ["interrupted", "stopped"]


@pytest.mark.slow
def test_a_running_job_is_saved_as_it_goes(site, monkeypatch):
    monkeypatch.setattr(jobs, "KEEP_EVERY", 0.01)
    path = lab_jobs.path_of(job := start(site, games=10**6), site.data)
    wait_for(site, job, lambda _: read_job(path)[0].count[0])
    assert json.loads(read_job(path)[1][STAGES])[0]["games"] > 0


@pytest.mark.usefixtures("never_run")
def test_the_page_asks_normal_by_default_for_as_long_as_there_is_time(tmp_path):
    summary, files = read_job(waiting_job(tmp_path, MATCH))
    assert (study_of(summary, files).bots, summary.timed) == (["normal"] * 2, True)
    assert not read_job(waiting_job(tmp_path, MATCH, games=5))[0].timed


@pytest.mark.usefixtures("never_run")
def test_a_full_lab_refuses_a_job_and_drops_none(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_JOBS", 2)
    kept = [waiting_job(tmp_path) for _ in range(2)]
    with Site(tmp_path) as site:
        assert "at most 2 jobs" in refusal(start, site)[1]
        assert sorted(lab_jobs.job_paths(tmp_path)) == sorted(kept)
        site.owner("lab.delete", job=kept[0].stem)
        assert "Stop this job" in refusal(site.owner, "lab.delete", job=start(site))[1]


def with_summary(path, **changes):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["job.json"] = json.dumps(json.loads(files["job.json"]) | changes)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


@pytest.mark.usefixtures("never_run")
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
    sound, path = waiting_job(tmp_path), waiting_job(tmp_path)
    harm(path)
    with Site(tmp_path) as site:
        listing = site.owner("lab.listing")
        [broken], [other] = listing["unreadable"], listing["jobs"]
        assert (broken["id"], other["id"]) == (path.stem, sound.stem)
        assert str(path) in broken["problems"][0]["ja"]
        assert cause in refusal(site.owner, "lab.open", job=path.stem)[1]
        site.owner("lab.delete", job=path.stem)
        assert (site.owner("lab.listing")["unreadable"], path.exists()) == ([], False)


@pytest.mark.usefixtures("never_run")
def test_a_changed_byte_is_named_as_damage_or_changes_nothing(tmp_path):
    path = waiting_job(tmp_path)
    content, sound, named = path.read_bytes(), read_job(path), 0
    for at in [*range(0, len(content), 101), *range(40), *range(len(content) - 80, len(content))]:
        path.write_bytes(content[:at] + bytes([content[at] ^ 0x5D]) + content[at + 1 :])
        try:
            assert read_job(path) == sound
        except InputError:
            named += 1
    assert named > len(content) // 101


@pytest.mark.usefixtures("never_run")
def test_another_versions_games_are_neither_replayed_nor_added_to(tmp_path):
    summary, files = read_job(path := waiting_job(tmp_path))
    stages = json.dumps([{"done": [[0, 1]], "games": 2, "counts": {}, "firsts": {}}]).encode()
    summary.version = "0.0.1"
    lab_jobs.write_job(path, summary, files | {STAGES: stages})
    with Site(tmp_path) as site:
        assert "Another version" in refusal(site.owner, "lab.play_on", job=path.stem)[1]
        assert "Another version" in refusal(moves_of, site, path.stem, 1)[1]


def test_a_deck_from_an_old_report_follows_its_cards_or_names_those_that_are_gone(tmp_path):
    cells = [{"number": n, "name": f"Card {n}", "attribute": "光", "soul": "500"} for n in "123"]
    save_set(cards := new_set(find_game("musha"), "Box", cells), tmp_path)
    (folder := tmp_path / "decks" / "musha").mkdir(parents=True)
    (folder / "mine.txt").write_text(f"{set_line(cards.id)}\n3 No.1\n3 No.2")
    question = LabQuestion(**MATCH | {"card_set": cards.id, "decks": ["mine", "mine"]})
    inputs, (one, two, _) = gather_inputs(question, tmp_path), cards.cards
    cards.cards[one]["number"], cards.cards[two]["number"] = "2", "1"
    save_set(cards, tmp_path)
    deck = keyed_deck(inputs, {"deck": ["1", "2@闇", "3"]})

    def now():
        keys = Keys(setup_for("musha", cards.id, {}, tmp_path))
        return [keys.card(key, deck.labels).reference for key in deck.sections["deck"]]

    assert now() == ["2", "1@闇", "3"]
    del cards.cards[one]
    save_set(cards, tmp_path)
    with pytest.raises(InputError, match="Card 1"):
        now()
