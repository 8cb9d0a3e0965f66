"""Two data folders that pass files to each other, as their pages would."""

import base64
import io
import zipfile
from pathlib import Path

from PIL import Image

from fudaba.storage.decks.owned import kept_owned, owned_path
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import setup_for
from tests.app.site import Site

FIRST_RELEASE = (Path(__file__).parents[2] / "examples" / "release-1" / "backup.zip").read_bytes()
SHOEBOX = "249d5a13af6e"  # its musha set, which has the deck below
SHADOWS = "影の軍勢"


class Device(Site):
    def upload(self, content, piece=1 << 20):
        transfer = self.owner("transfers.begin", size=len(content))
        for at in range(0, len(content), piece):
            self.owner("transfers.send", transfer=transfer, at=at, content=content[at : at + piece])
        return transfer

    def download(self, file):
        content = b""
        while len(content) < file["size"]:
            piece = self.owner("transfers.piece", transfer=file["transfer"], at=len(content))
            content += base64.b64decode(piece)
        return content

    def backup(self):
        return self.download(self.owner("backups.make"))

    def restore(self, content, **choices):
        """What its preview said would change."""
        asked = {"transfer": self.upload(content), **choices}
        self.preview = self.owner("backups.preview", **asked)
        self.owner("backups.restore", rests_on=self.preview["rests_on"], **asked)
        return [line["en"] for line in self.preview["changes"]]

    def sets(self):
        listed = self.owner("sets.listing", game="musha")["sets"]
        return {it["name"]: it["id"] for it in listed if not it["deleted"]}

    def cards(self, card_set=SHOEBOX):
        found = self.owner("cards.search", game="musha", card_set=card_set)["cards"]
        return {it["cells"]["name"]: it for it in found}

    def edit(self, called, card_set=SHOEBOX, **cells):
        """Adds the card if there is none of that name, and with no cells removes it."""
        old = self.cards(card_set).get(called, {"identity": "", "cells": {}})
        new = {"name": called} | old["cells"] | cells if cells else None
        edit = {"identity": old["identity"], "rests_on": old["cells"], "cells": new}
        self.owner("cards.save", game="musha", card_set=card_set, edit=edit, confirmed=True)

    def write_deck(self, name, text, card_set=SHOEBOX):
        path = self.data / "decks" / "musha" / f"{name}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"# set: {card_set}\n{text}\n", encoding="utf-8")

    def decks(self, card_set=SHOEBOX):
        """Each as the names of its cards."""
        setup = setup_for("musha", card_set, {}, self.data)
        return {
            name: sorted(
                setup.referee.card(it).name.ja
                for it in named_deck(setup, name, self.data).whole_deck().sections["deck"]
            )
            for name in self.owner("sets.deck_names", game="musha", card_set=card_set)
        }

    def owned(self, card_set=SHOEBOX):
        setup = setup_for("musha", card_set, {}, self.data)
        owned = kept_owned(setup, owned_path(setup.game, card_set, self.data))
        cards = {setup.referee.card(it).name.ja: count for it, count in owned.cards.items()}
        return cards | {f"@{it}": count for it, count in (+owned.stickers).items()}

    def steps(self):
        return sorted(it["step"] for it in self.owner("tables.list")["games"])

    def everything(self):
        files = (it for it in self.data.rglob("*") if it.is_file() and it.parent != self.data)
        rows = self.run(self.ports.storage.read(lambda database: list(database.iterdump())))
        return {it.relative_to(self.data): it.read_bytes() for it in files}, rows


def photo(colour, **notes):
    Image.new("RGB", (50, 70), colour).save(content := io.BytesIO(), "JPEG", **notes)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()
