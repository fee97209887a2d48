"""A whole game inside an address, such as `#/link/3-ABCDAC`. docs/links.md is the promise."""

import re
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from sim.engine import Game, Side
from sim.messages import N_, _
from sim.ui.addresses import USUAL_POINTS, address_of
from sim.ui.geometry import Polygon, polygon

# The count of lines comes first, so that a link which lost its end can be told from a shorter game.
_CODE = re.compile(r"([0-9]{1,2})-(.*)")
_START = re.compile(r"from-([0-9]{1,2})")
_LEVEL = re.compile(r"vs-([a-z]+)")
_TICK = re.compile("tick-([a-g]{2})")
TAG = "[a-z0-9]{1,16}"
# A messenger may glue a word to whichever part comes last.
_TAG = re.compile(f"game-({TAG}).*")
_SEAT = re.compile("you-(first|second).*")
_EARLIER = re.compile(f"after-([0-9]+-[a-z]+)(?:-({TAG}))?", re.IGNORECASE)
_SOURCE = "back"


class Damage(Enum):
    """What can be wrong with a link, each with the sentence that says so."""

    OVERSIZED = N_("It is too long: a game has at most {most} lines.")
    NO_LINES = N_("It is cut off before its first line.")
    NOT_A_GAME = N_("It is not a game: it should look like 3-ABCDAC.")
    CUT_OFF = N_("It is cut off: it holds {held} of its {total} lines.")
    OVERRUN = N_("It is too long: it should end after line {number}.")
    STRAY = N_("It is not a legal game: {letter} is not one of the points A to {last}.")
    LOOP = N_("It is not a legal game: line {number} ({line}) joins a point to itself.")
    REPEAT = N_("It is not a legal game: line {number} ({line}) is already drawn.")
    PAST_THE_END = N_(
        "It is not a legal game: line {number} ({line}) comes after a triangle ended the game."
    )
    NOT_A_COLOURING = N_("It is not a colouring: it should end in {count} letters, each r, b or o.")
    UNFINISHED = N_("Its game is not finished, so there is nothing to review yet.")
    FINISHED = N_("Its game is over, so there is nothing left to play.")


class LinkError(ValueError):
    def __init__(self, damage: Damage, **details: object) -> None:
        super().__init__(_(damage.value, **details))


class Link(NamedTuple):
    game: Game
    player: Side | None = None  # the side to call "you"
    start: int = 0  # how many lines were on the board before play began
    level: str = ""  # of the opponent to play on against
    source: tuple[str, ...] = ()  # the address, in parts, of the exercise that it was played in
    tag: str = ""  # tells a game between two friends from others with the same lines
    earlier: tuple[Game, str] | None = None  # the finished game and tag that this is a rematch of
    tick: str = ""  # of several winning lines, the one for a review to name

    def address(self, route: str) -> str:
        parts = [route, _code(self.game)]
        if self.player:
            parts.append(f"you-{self.player}")
        if self.start:
            parts.append(f"from-{self.start}")
        if self.level:
            parts.append(f"vs-{self.level}")
        if self.tick:
            parts.append(f"tick-{self.tick}")
        if self.earlier:
            game, tag = self.earlier
            parts.append(f"after-{_code(game)}-{tag}".rstrip("-"))
        if self.tag:
            parts.append(f"game-{self.tag}")
        return address_of(
            *parts, *([_SOURCE, *self.source] if self.source else []), points=self.game.points
        )


def read_link(path: list[str], points: int = USUAL_POINTS) -> Link:
    """The link whose parts follow the route. Parts that it does not know are ignored."""
    code, *options = path or [""]
    game = _read_game(code, points)
    end = options.index(_SOURCE) if _SOURCE in options else len(options)
    options, source = options[:end], tuple(options[end + 1 :])
    level, tag, start, seat = (_option(each, options) for each in (_LEVEL, _TAG, _START, _SEAT))
    skipped = int(start or 0) if int(start or 0) < len(game.lines) else 0
    player = Side(seat) if seat else None
    earlier, tick = _read_earlier(options, points), _option(_TICK, options).upper()
    return Link(game, player, skipped, level, source, tag, earlier, tick)


def _code(game: Game) -> str:
    return f"{len(game.lines)}-{''.join(game.lines)}"


def _read_earlier(options: list[str], points: int) -> tuple[Game, str] | None:
    """A rematch can be played without it, so one that is damaged is ignored."""
    for found in filter(None, map(_EARLIER.fullmatch, options)):
        with suppress(LinkError):
            game = _read_game(found[1], points)
            return (game, found[2] or "") if game.is_over else None
    return None


def _option(pattern: re.Pattern[str], options: list[str]) -> str:
    return next((found[1] for found in map(pattern.fullmatch, options) if found), "")


def _read_game(code: str, points: int) -> Game:
    game = Game(points=points)
    for number, ends in enumerate(_read_pairs(_unglued(code), polygon(points)), start=1):
        line = "".join(sorted(ends))
        if ends[0] == ends[1]:
            raise LinkError(Damage.LOOP, number=number, line=line)
        if game.is_over:
            raise LinkError(Damage.PAST_THE_END, number=number, line=line)
        if line in game.lines:
            raise LinkError(Damage.REPEAT, number=number, line=line)
        game = game.after(line)
    return game


def _unglued(code: str) -> str:
    """Without whatever follows its last line, unless that could be more lines."""
    found = _CODE.fullmatch(code)
    end = found.start(2) + 2 * int(found[1]) if found else len(code)
    return code[:end] if re.search("[^A-Ga-g]", code[end:]) else code


def _read_pairs(code: str, shape: Polygon) -> list[str]:
    if len(code) > 3 + 2 * len(shape.lines):
        raise LinkError(Damage.OVERSIZED, most=len(shape.lines))
    if code == "0":
        return []
    if re.fullmatch("[0-9]{0,2}", code):
        raise LinkError(Damage.NO_LINES)
    found = _CODE.fullmatch(code)
    if not found:
        raise LinkError(Damage.NOT_A_GAME)
    count, letters = int(found[1]), found[2].upper()
    if count > len(shape.lines):
        raise LinkError(Damage.OVERSIZED, most=len(shape.lines))
    if len(letters) < 2 * count:
        raise LinkError(Damage.CUT_OFF, held=len(letters) // 2, total=count)
    if len(letters) > 2 * count:
        raise LinkError(Damage.OVERRUN, number=count)
    if stray := re.search(f"[^A-{shape.points[-1]}]", letters):
        raise LinkError(Damage.STRAY, letter=ascii(stray[0]), last=shape.points[-1])
    return re.findall("..", letters)
