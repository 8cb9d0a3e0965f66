"""The word by which a guest who has lost their link shows that they are the same guest."""

import hashlib
import secrets
import unicodedata

from fudaba.core.text.problems import bad_input

LONGEST_WORD = 64
PASSES = 5  # scrypt's p. With its n and r below, a hash takes 16 MB and about a quarter second

_KATAKANA = [*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ")]
_SAME = {
    **{code: code - ord("ア") + ord("あ") for code in _KATAKANA},
    **dict.fromkeys(map(ord, "ー\u2010\u2012\u2013\u2014\u2015\u2212~\u301c"), ord("-")),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff")),
}


def read_word(typed: str) -> str:
    """The same whatever its width, kana, case or spaces. Raises InputError.

    Stored hashes rest on this, so unlike `fold` it must never change.
    """
    plain = "".join(unicodedata.normalize("NFKC", typed).casefold().translate(_SAME).split())
    if len(word := unicodedata.normalize("NFC", plain)) > LONGEST_WORD:
        raise bad_input("A word has at most {longest_word} characters", longest_word=LONGEST_WORD)
    return word


def hash_word(word: str) -> str:
    """It is slow, like `matches`: keep them off the event loop."""
    return _hash(word, PASSES, secrets.token_hex(16))


def matches(word: str, hashed: str) -> bool:
    _, passes, salt, _ = hashed.split("$")
    return secrets.compare_digest(_hash(word, int(passes), salt), hashed)


def _hash(word: str, passes: int, salt: str) -> str:
    key = hashlib.scrypt(word.encode(), salt=salt.encode(), n=2**14, r=8, p=passes, dklen=32)
    return f"scrypt${passes}${salt}${key.hex()}"
