"""Extracts every message into the template that a translation starts from."""

from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from tools.shell import ROOT

TEMPLATE = ROOT / "locale" / "sim.pot"


def extract() -> Catalog:
    catalogue = Catalog(project="Sim", charset="utf-8")
    found = extract_from_dir(ROOT / "sim", keywords=DEFAULT_KEYWORDS, comment_tags=["Translators:"])
    for file, _line, message, comments, context in found:
        place = f"sim/{file}".replace("\\", "/"), 0
        catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def template() -> bytes:
    """Without a date or line numbers, so that it changes only when a message does."""
    text = BytesIO()
    write_po(text, extract(), width=100, omit_header=True, include_lineno=False, sort_by_file=True)
    return text.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
    print("The messages are in locale/sim.pot.")
