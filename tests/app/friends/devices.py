"""Two devices at one table, whose messages a test carries as their pages would."""

import base64
import hashlib
import json
import zlib

from tests.app.site import confirm

RELAYS = ["ws://127.0.0.1:1"]  # only stored: nothing here connects


def opened(body):
    return json.loads(zlib.decompress(base64.b64decode(body)))


def packed(message):
    return zlib.compress(json.dumps(message).encode())


class Device:
    def __init__(self, site, token, version="1"):
        self.site, self.token, self.version = site, token, version
        self.page = site.connect(token)
        self.page.hear()
        self.sent = []

    def __getitem__(self, key):
        return self.page[key]

    def mail(self):
        return self.site.owner("friends.mail", token=self.token, version=self.version)

    @property
    def address(self):
        """It stands in for the public key."""
        return hashlib.sha256(self.mail()["key"].encode()).hexdigest()

    def message(self):
        return opened(self.mail()["message"]["body"])

    def receive(self, sender, message):
        self.site.table(self.token).allowances.clear()  # a test is quicker than any player
        body = message if isinstance(message, bytes) else packed(message)
        asked = {"token": self.token, "version": self.version, "sender": sender, "body": body}
        return self.site.owner("friends.receive", **asked)

    def send(self, other, alter=lambda message: None):
        alter(message := self.message())
        self.sent.append(message)
        outcome = other.receive(self.address, message)
        other.page.settle()
        return outcome

    def stored(self):
        tables = ("tables", "entries", "deals", "mailboxes", "shown", "small_photos")
        return [self.site.sql(f"SELECT * FROM {name}") for name in tables]

    def restart(self):
        self.page.close()
        self.site.forget()
        self.page = self.site.sit(self.token)


def invite(site, game="dk", **changes):
    asked = {"game": game, "relays": RELAYS, "name": "Host", "deck": "starter-1", **changes}
    return Device(site, site.owner("friends.invite", **asked)["token"])


def join(site, host, name="Guest", mail=None):
    mail = mail or host.mail()
    asked = {"published": mail["published"], "invitation": mail["invitation"], "relays": RELAYS}
    return Device(site, site.owner("friends.join", host=host.address, name=name, **asked)["token"])


def exchange(host, guest, alter=lambda message: None):
    """Until each has all that the other has to say. `alter` changes what the host sends."""
    for _ in range(8):
        guest.send(host)
        host.send(guest, alter)
        if guest.mail()["message"]["arrived"]:
            guest.send(host)
            return
    raise AssertionError("the devices never agree")


def dealt(host_site, guest_site, game="dk", **changes):
    host = invite(host_site, game, **changes)
    guest = join(guest_site, host)
    if "card_set" in changes:
        guest_site.choose(guest.page, name="Mine", sections=host["deck"]["sections"])
    else:
        guest_site.choose(guest.page, deck="starter-2")
    confirm(host.page, guest.page)
    exchange(host, guest)
    return host, guest


def play(host, guest, chance, moves=1000, alter=lambda message: None):
    while moves and not host["view"]["result"]:
        mover, moves = (host, guest)[host["view"]["to_move"]], moves - 1
        assert mover.page.move(chance.randrange(len(mover["view"]["options"]))) is None
        exchange(host, guest, alter)


def agree(host, guest, asker, kind, alter=lambda message: None, **wish):
    other = guest if asker is host else host
    assert asker.page.ask(kind, **wish) is None
    exchange(host, guest, alter)
    assert other.page.do("answer", request=other["request"]["id"], accept=True) is None
    exchange(host, guest, alter)
