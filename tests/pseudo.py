"""A language whose messages have no plain letters, so that any other text stands out."""

import json
import re
from string import ascii_letters

from babel.messages.pofile import read_po

from sim.messages import COUNTS_LISTED
from tests.tour import NAMES
from tools.messages import TEMPLATE

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
# The points' letters, a language's own name, and what a player typed.
_NO_WORDS = re.compile("|".join([r"(?<![A-Za-z])[A-G]{1,3}(?![A-Za-z])", "English", *NAMES]))

SPOKEN_ATTRIBUTES = "aria-label", "aria-valuetext", "placeholder", "title", "alt"


def compiled_catalogue():
    """It is made from the template, so a message that Babel missed is not in it."""
    with TEMPLATE.open("rb") as template:
        ids = [message.id for message in read_po(template) if message.id]
    return json.dumps(
        {
            "locale": "ja",  # whose dates have no such letters either
            "messages": {each: _disguised(each) for each in ids if isinstance(each, str)},
            "plurals": {
                each[0]: [*map(_disguised, each)] for each in ids if not isinstance(each, str)
            },
            "form_for_count": [int(count != 1) for count in range(COUNTS_LISTED)],
        }
    )


def untranslated(texts):
    return [text for text in texts if re.search("[A-Za-z]", _NO_WORDS.sub("", text))]


def _disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if n % 2 else part.translate(_FULL_WIDTH) for n, part in enumerate(parts))
