"""Set files in the page: writing one, and opening one through the import's preview."""

from functools import partial
from pathlib import Path
from typing import IO, Annotated

from msgspec import Meta, Struct

from fudaba.app.access import HEAVY, allow
from fudaba.app.ports import Work
from fudaba.app.sets.imports import ImportQuestion, describe_question
from fudaba.app.sets.messages import SetDifference, describe_difference
from fudaba.app.steps import in_batches
from fudaba.app.transfers import Download, HeldFile, HeldFiles, rewriting
from fudaba.core.text.messages import Translated
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.games import find_game
from fudaba.storage.backups.reading import is_backup
from fudaba.storage.merging.merge import Merge
from fudaba.storage.set_files.archive import CONTENTS, SUFFIX, open_archive
from fudaba.storage.set_files.reading import read_set_file
from fudaba.storage.set_files.receiving import earlier_copy, new_copy, plan_cards, plan_decks
from fudaba.storage.set_files.sending import write_set_file
from fudaba.storage.sets.cardsets import open_kept_set, sets_folder
from fudaba.storage.sets.changes import changed_meanwhile, unused_set_name
from fudaba.storage.sets.imports import Choices, Plan, carry_out
from fudaba.storage.sets.matching import MatchBy
from fudaba.storage.sets.pictures import keep_photo

SHOWN_PHOTOS = 6


class WrittenSetFile(Download):
    warnings: list[Translated]


class OpenedSetFile(Struct, tag="set"):
    """`into` is the id of an earlier copy, if any. `new_name` is free for a new set."""

    game: str
    name: str
    into: str
    new_name: str
    photos: int
    sample: list[bytes]


class OpenedBackup(Struct, tag="backup"):
    """It is for `backups.preview`."""


class SetFileChoices(Struct):
    """`into` is a set's id, or else `name` names a new set. `left_out` and `answers` are by row."""

    into: str = ""
    name: str = ""
    left_out: Annotated[list[int], Meta(max_length=MOST_ROWS)] = []
    answers: Annotated[dict[int, str], Meta(max_length=MOST_ROWS)] = {}
    match_by: MatchBy | None = None


class SetFilePlan(SetDifference):
    problems: list[Translated]
    warnings: list[Translated]
    questions: list[ImportQuestion]
    decks: list[Translated]


class SetFiles:
    def __init__(self, data: Path, work: Work, files: HeldFiles) -> None:
        self._data, self._work, self._files = data, work, files

    @allow("owner", limits=HEAVY, writes=True)  # so that the set stands still
    async def export(self, game: str, card_set: str, decks: list[str]) -> WrittenSetFile:
        async with self._files.new() as held:
            write = partial(_export, held.file, self._data, game, card_set, decks)
            name, warnings = await self._work.blocking(write)
            return {**held.as_download(name + SUFFIX), "warnings": _lines(warnings)}

    @allow("owner", limits=HEAVY)
    async def open(self, transfer: str) -> OpenedSetFile | OpenedBackup:
        async with self._files.using(transfer) as held:
            return await self._work.blocking(self._open, held)

    @allow("owner", limits=HEAVY)
    async def preview(self, transfer: str, choices: SetFileChoices) -> SetFilePlan:
        async with self._files.using(transfer) as held:
            return await self._work.blocking(self._preview, held, choices)

    @allow("owner", limits=HEAVY, writes=True)
    async def save(self, transfer: str, choices: SetFileChoices, rests_on: str) -> str:
        """Gives the set's id. An existing set changes only as the preview `rests_on` it."""
        async with self._files.using(transfer) as held:
            plan, decks = await self._work.blocking(self._plan, held, choices)
            if rests_on != plan.fingerprint():
                raise changed_meanwhile()
            if obstacles := plan.obstacles():
                raise InputError(obstacles)
            folder, photos = sets_folder(plan.after.game, self._data), plan.photos.values()
            await in_batches(self._work, [lambda it=it: keep_photo(folder, it()) for it in photos])
        plan.photos.clear()
        await self._work.blocking(carry_out, plan, self._data)
        await self._work.blocking(decks.carry_out)
        return plan.after.id

    def _open(self, held: HeldFile) -> OpenedSetFile | OpenedBackup:
        held.file.seek(0)
        is_zip = b"PK".startswith(held.file.read(2))  # however short it was cut
        if not is_zip or CONTENTS not in open_archive(held.file).sizes:
            if is_zip and is_backup(held.file):
                return OpenedBackup()
            raise bad_input(
                "This is neither a set file nor a backup. To bring in a spreadsheet, press “Your "
                "cards”"
            )
        file = held.read_by(read_set_file)
        earlier, name = earlier_copy(file, self._data), file.contents.name
        return OpenedSetFile(
            game=file.game.name,
            name=name,
            into=earlier.id if earlier else "",
            new_name=unused_set_name(file.game, name, self._data),
            photos=len(file.photos),
            sample=[read() for read in [*file.photos.values()][:SHOWN_PHOTOS]],
        )

    def _preview(self, held: HeldFile, choices: SetFileChoices) -> SetFilePlan:
        plan, decks = self._plan(held, choices)
        difference = describe_difference(plan, plan.consequences)
        for card in difference["sample"]:  # such a photo has no address until it is saved
            if card["cells"].get("image") in plan.photos:
                card["cells"] = card["cells"] | {"image": ""}
                if card["face"]:
                    card["face"]["image"] = ""
        return {
            **difference,
            "problems": _lines(plan.problems),
            "warnings": _lines(plan.warnings),
            "questions": [describe_question(plan, it) for it in plan.questions],
            "decks": [line.to_json() for line in decks.changes],
        }

    def _plan(self, held: HeldFile, choices: SetFileChoices) -> tuple[Plan, Merge]:
        file, data = held.read_by(read_set_file), self._data
        if choices.into:
            into = open_kept_set(file.game, choices.into, data)
        else:
            into = new_copy(file, choices.name.strip(), data)
        matching = Choices(answers=choices.answers, match_by=choices.match_by)
        plan = plan_cards(file, into, data, matching, set(choices.left_out))
        return plan, plan_decks(file, plan, data)


def _export(
    file: IO[bytes], data: Path, game: str, card_set: str, decks: list[str]
) -> tuple[str, list[Problem]]:
    opened = open_kept_set(find_game(game), card_set, data)
    with rewriting(file):
        return opened.name, write_set_file(file, opened, data, decks)


def _lines(problems: list[Problem]) -> list[Translated]:
    return [problem.text.to_json() for problem in problems]
