"""A looser key for a card's name, for when no name matches as it was typed."""

import re
import unicodedata

from fudaba.core.text.folding import fold

# Folded text holds no katakana and no capitals.
_ALIKE = [
    *(("-", other) for other in "ー一─━~"),
    *(("'", other) for other in "`′ʼʻ‛"),
    *(('"', other) for other in "“”„〝〟"),
    *(("・", other) for other in ".∙⋅‧"),
    *zip("かろにえたとはおちみ", "力口二工夕卜八才千三", strict=True),
    *zip("高崎吉浜竜", "髙﨑𠮷濱龍", strict=True),
    *zip("abcehikmoptxy", "авсенікмортху", strict=True),  # Cyrillic
    *zip("abehiknoptxz", "αβεηικνορτχζ", strict=True),  # Greek
    *zip("ox", "○×", strict=True),
]
_SAME = {ord(other): usual for usual, other in _ALIKE}
_UNSEEN = re.compile("[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # accents and variants


def loose_key(name: str) -> str:
    """ス-パ-, Oni´s and 力ード (with a kanji) match スーパー, Oni's and カード."""
    folded = fold(name.replace(" \u0301", "'").replace("´", "'"))  # tidying splits ´ in two
    return _UNSEEN.sub("", unicodedata.normalize("NFD", folded)).translate(_SAME)
