"""The one way that text gets into the page. Whatever is not already `Html` is escaped."""

from collections.abc import Iterable
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"

NOTHING = Html()

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = ("input", "link", "meta")


def join(*contents: Content) -> Html:
    return Html("".join(map(_render, contents)))


def tag(selector: str, /, *contents: Content, **attributes: str | int | None) -> Html:
    """`tag("p.note", "Hi", aria_live="polite")`. An attribute that is None is left out."""
    name, *classes = selector.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None:
            opening += f' {key.replace("_", "-")}="{str(value).translate(_ESCAPES)}"'
    if name in _VOID_TAGS:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{join(*contents)}</{name}>")


def filled(message: str, **contents: Content) -> Html:
    """A message whose placeholders take markup, such as a link in the middle of a sentence."""
    return Html(_render(message).format(**{key: join(each) for key, each in contents.items()}))


def truth(is_true: object) -> str:
    """The value of an attribute that is always there."""
    return "true" if is_true else "false"


def flag(is_set: object) -> str | None:
    """The value of an attribute that is either there or not."""
    return "true" if is_set else None


def _render(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return str(content).translate(_ESCAPES)
    return "" if content is None else join(*content)
