"""A language whose messages have no plain letters, so that any other text stands out."""

import re
from io import BytesIO
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.tour import NAMES
from tools.messages import TEMPLATE

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
# The points' letters, and what a player typed.
_NO_WORDS = re.compile("|".join([r"(?<![A-Za-z])[A-G]{1,3}(?![A-Za-z])", *NAMES]))

SPOKEN_ATTRIBUTES = "aria-label", "aria-valuetext", "placeholder", "title", "alt"


def compiled_catalogue():
    """As a .mo file. It is made from the template, so a message that Babel missed is not in it."""
    catalogue = Catalog(locale="en", fuzzy=False)
    with TEMPLATE.open("rb") as template:
        for message in filter(lambda each: each.id, read_po(template)):
            forms = (
                tuple(map(_disguised, message.id))
                if message.pluralizable
                else _disguised(message.id)
            )
            catalogue.add(message.id, forms, context=message.context)
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def untranslated(texts):
    return [text for text in texts if re.search("[A-Za-z]", _NO_WORDS.sub("", text))]


def _disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if n % 2 else part.translate(_FULL_WIDTH) for n, part in enumerate(parts))
