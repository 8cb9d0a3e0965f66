import threading
import zipfile

import pytest

from tests.app.site import PATIENCE, confirm, play, settled
from tests.app.tables.test_recovery import back_up, picture
from tests.hosts.running import running_server
from tests.hosts.served import Served


@pytest.mark.slow
def test_a_kill_or_a_backup_brings_back_every_table_as_it_was(tmp_path):
    data, restored = tmp_path / "data", tmp_path / "restored"
    with running_server(data) as server, Served(server.address, server.token) as site:
        site.owner("decks.save", source={"game": "dk"}, deck={"name": "型", "sections": {}})
        lobby, friends = site.invite("musha"), site.friends()
        guest = site.sit(site.claim(lobby["invite"], "c" * 16))
        site.choose(guest, deck="starter-3")
        confirm(guest)
        play(friends, 5)[0].ask("take-back")
        solo = site.sit(site.open()).until_asked()
        while solo["view"]["options"]:  # until it is the computer's turn
            solo.move()
        tokens = [it.token for it in (lobby, guest, *friends, solo)] + [site.invite().token]
        before = [picture(site.sit(token)) for token in tokens]
        back_up(tmp_path / "copy.zip", "--data", data)
        server.process.kill()
    with zipfile.ZipFile(tmp_path / "copy.zip") as copy:
        copy.extractall(restored)

    for folder in (data, restored):
        with running_server(folder) as again, Served(again.address, server.token) as site:
            pages = [site.sit(token) for token in tokens]
            assert [picture(page) for page in pages] == before
            pages[4].say("shown", step=solo["step"])
            assert pages[4].until("update")["step"] == solo["step"] + 1
            other = pages[3 - pages[2]["request"]["seat"]]
            other.do("answer", request=1, accept=True)
            assert other["step"] == 6
            assert confirm(pages[0])[0]["type"] == "update"
            assert site.owner("decks.listing", source={"game": "dk"})["saved"][0]["id"] == "型"


def test_nobody_sees_a_move_until_it_is_committed(served, monkeypatch):
    pages, store = served.friends(), served.app.ports.storage._database()
    mover = pages[pages[0]["view"]["to_move"]]
    commit, begun, go_on = store.commit, threading.Event(), threading.Event()
    monkeypatch.setattr(store, "commit", lambda: (begun.set(), go_on.wait(PATIENCE), commit()))
    mover.say("move", step=0, move=mover["view"]["options"][-1]["move"])
    assert begun.wait(PATIENCE)
    try:
        assert served.sit(mover.token)["step"] == served.listed(pages[0].token)["step"] == 0
    finally:
        go_on.set()
    assert settled(mover)[0]["step"] == 1
