"""From the page's question to a study, by way of the cards and decks that a job keeps."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from fudaba.bots import read_bot_name
from fudaba.core.cards.card import Deck
from fudaba.core.contract.state import require_legal
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import bad_input
from fudaba.formats.fields import Fields
from fudaba.formats.saved_games import parts
from fudaba.formats.saved_games.game_file import dump_cards
from fudaba.games import find_game
from fudaba.lab.optimizer.deck_changes import DeckLimits, number_of, with_number
from fudaba.lab.studies.building import build_study
from fudaba.lab.studies.defaults import BOT
from fudaba.lab.studies.study import Study, lab_rules
from fudaba.play.record import Setup
from fudaba.storage.decks.keys import KeyedDeck, Keys, Sections
from fudaba.storage.decks.owned import Owned, kept_owned, owned_path
from fudaba.storage.lab_jobs import INPUTS, Files, JobInputs, JobSummary, LabQuestion
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import setup_for


def gather_inputs(question: LabQuestion, data: Path) -> JobInputs:
    """Raises InputError."""
    fewest = 1 if question.kind in ("league", "rulings") else 2
    if len(question.decks) < fewest or question.bots == []:
        raise bad_input("Choose the decks, and who plays them")
    rules = lab_rules(find_game(question.game)) | dict(question.rules)
    setup = setup_for(question.game, question.card_set, rules, data)
    decks = [named_deck(setup, name, data).whole_deck() for name in question.decks]
    require_legal(setup.referee, decks)
    only_owned = question.owned and question.kind == "optimize"
    owned = _owned(setup, question.card_set, data) if only_owned else None
    numbers = [card.number for card in setup.referee.cards]
    keyed = Keys(setup).keyed({"set": numbers})
    return JobInputs(
        cards=dump_cards(setup),
        keys=dict(zip(numbers, keyed.sections["set"], strict=True)),
        labels=keyed.labels,
        rules=setup.referee.settings,
        decks=[(deck.name.to_json(), deck.sections) for deck in decks],
        owned=(dict(owned.cards), dict(owned.stickers)) if owned else None,
    )


def _owned(setup: Setup, card_set: str, data: Path) -> Owned:
    owned = kept_owned(setup, owned_path(setup.game, card_set, data))
    if not owned.cards.total():
        raise bad_input(
            "No owned cards are recorded for this set. Count them on the Decks page first"
        )
    return owned


def new_study(question: LabQuestion, inputs: JobInputs) -> Study:
    """Raises InputError."""
    bots = question.bots or [BOT]
    for bot in bots:
        read_bot_name(bot)  # never module:Class, which would run code that a page named
    owned = inputs.owned and Owned(Counter(inputs.owned[0]), Counter(inputs.owned[1]))
    return build_study(
        question.kind,
        parts.setup(find_game(question.game), Fields({"cards": inputs.cards}), inputs.rules),
        [Deck(Text(**name), sections) for name, sections in inputs.decks],
        bots,
        question.games,
        question.seed,
        limits=DeckLimits(owned, question.any_size, question.any_stickers),
        options=question.options,
    )


def inputs_in(files: Files) -> JobInputs:
    return msgspec.json.decode(files[INPUTS], type=JobInputs)


def study_of(summary: JobSummary, files: Files) -> Study:
    """At the size that the job has grown to. Raises InputError."""
    size: dict[str, Any] = {str(name): it for name, it in summary.size.items()}
    return replace(new_study(summary.question, inputs_in(files)), **size)


def keyed_deck(inputs: JobInputs, sections: Sections) -> KeyedDeck:
    """A deck that the job made, as the deck builder takes it at any later time."""
    keyed = {
        name: [with_number(it, inputs.keys[number_of(it)]) for it in listed]
        for name, listed in sections.items()
    }
    used = {number_of(it) for listed in keyed.values() for it in listed}
    return KeyedDeck(keyed, {key: it for key, it in inputs.labels.items() if key in used})
