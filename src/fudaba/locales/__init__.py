"""The gettext catalogue of each language but English, whose wording is the key. It uses nothing."""

from importlib import resources

import polib

_catalogue = polib.pofile(resources.files(__name__).joinpath("ja.po").read_text("utf-8"))

# By context and English wording.
JAPANESE = {(it.msgctxt or "", it.msgid): it.msgstr for it in _catalogue if it.msgstr}
