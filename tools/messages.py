"""Extracts every message into the template, and brings each translation's file up to date."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from tools.shell import ROOT
from tools.site.languages import LOCALE

TEMPLATE = LOCALE / "sim.pot"


def extract() -> Catalog:
    catalogue = Catalog(project="Sim", charset="utf-8")
    found = extract_from_dir(ROOT / "sim", keywords=DEFAULT_KEYWORDS, comment_tags=["Translators:"])
    for file, _line, message, comments, context in found:
        place = f"sim/{file}".replace("\\", "/"), 0
        catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def template() -> bytes:
    return _entries(extract())


def read(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_bytes()), locale=file.stem)


def updated(translation: Catalog, messages: Catalog) -> bytes:
    """The file with each new message added and each old one gone. A changed one is marked fuzzy."""
    translation.update(messages, keep_user_comments=True)
    header = {
        "Language": translation.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": translation.plural_forms,
    }
    fields = "".join(f'"{name}: {value}\\n"\n' for name, value in header.items())
    opening = f'{translation.header_comment}\nmsgid ""\nmsgstr ""\n{fields}\n'
    return opening.encode() + _entries(translation)


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_translated(message: Message) -> bool:
    return all(forms_of(message.string)) and not message.fuzzy


def _entries(catalogue: Catalog) -> bytes:
    """Without a date or line numbers, so that a file changes only when a message does."""
    text = BytesIO()
    write_po(
        text,
        catalogue,
        width=100,
        omit_header=True,
        include_lineno=False,
        sort_by_file=True,
        ignore_obsolete=True,
    )
    return text.getvalue().rstrip() + b"\n"


def main() -> None:
    messages = extract()
    TEMPLATE.write_bytes(_entries(messages))
    for file in sorted(LOCALE.glob("*.po")):
        file.write_bytes(updated(read(file), messages))
        left = sum(not is_translated(each) for each in read(file) if each.id)
        print(f"locale/{file.name} has {left} messages left to translate.")
    print("The messages are in locale/sim.pot.")


if __name__ == "__main__":
    main()
