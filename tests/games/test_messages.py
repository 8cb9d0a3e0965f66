"""The page's types come from each game's `presentation/messages.py`, so real ones must fit them."""

import importlib
import json

import msgspec
import pytest

from fudaba.play.messages import Face
from tests.games.support import GAMES, VIEWERS, moments, setup_of, strides

pytestmark = pytest.mark.parametrize("name", GAMES)


def declared(name, kind):
    messages = importlib.import_module(f"fudaba.games.{name}.presentation.messages")
    return getattr(messages, f"{name.title()}{kind}")


def assert_fits(value, message_type):
    """Decoding refuses a missing key or a wrong type, and drops a key that is not declared."""
    sent = json.dumps(value)
    understood = msgspec.json.decode(sent, type=message_type)
    assert json.loads(json.dumps(understood)) == json.loads(sent)


@strides(23, 2)
def test_boards_have_exactly_the_declared_keys_and_types(name, every):
    for record in moments(name, every):
        for viewer in VIEWERS:
            assert_fits(record.state.view(viewer).board(), declared(name, "Board"))


def test_faces_have_exactly_the_declared_keys_and_types(name):
    own_type, keys_seen = declared(name, "Face"), set()
    for card in setup_of(name).referee.cards:
        face = card.face()
        assert_fits({key: face.pop(key) for key in Face.__annotations__}, Face)
        assert_fits(face, own_type)
        keys_seen |= face.keys()
    assert keys_seen == own_type.__annotations__.keys()
