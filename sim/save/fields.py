"""Reads a JSON object field by field, so that one bad value costs only itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from sim.engine import BOARDS, HOUSE_RULES, SEVEN, SIX, Game, Rules, Side
from sim.save.flaws import Flaw, SaveError
from sim.save.limits import MAX_COUNT, MAX_SEED
from sim.save.unread import Unread

T = TypeVar("T")
Report = Callable[[SaveError], None]

_RULES = {rules.name: rules for rules in (*BOARDS, *HOUSE_RULES)}
_APART = "_by_house_rules"
_LONG_LIST = 20  # items; a shorter one takes under a millisecond
_LINES = {str(line): line for line in SEVEN.board.lines}


class Fields:
    """One object of a save. Each field that cannot be read is reported.

    Given `later`, it lists there what it has put off, and reports those faults when they are met.
    """

    def __init__(
        self,
        values: dict[str, object],
        path: str,
        report: Report,
        later: list[Unread[Any]] | None = None,
    ) -> None:
        self._unread = dict(values)
        self._path = path
        self._report = report
        self._later = later
        self._groups: dict[str, Fields] = {}

    def take(self, key: str, read: Callable[[object], T], default: T) -> T:
        """A field that is absent takes its default: the save may be older than the field."""
        if key not in self._unread:
            return default
        return self._read(key, self._unread.pop(key), read, default)

    def peek(self, key: str) -> object:
        return self._unread.get(key)

    def take_optional(self, key: str, read: Callable[[object], T]) -> T | None:
        """A field that may also be null."""
        value = self._unread.pop(key, None)
        return None if value is None else self._read(key, value, read, None)

    def require(self, key: str, read: Callable[[object], T]) -> T | None:
        """A field that nothing could stand in for, such as an entry's date."""
        if key not in self._unread:
            self._report(SaveError(Flaw.MISSING, field=self._path + key))
        return self.take(key, read, None)

    def require_game(self, *, is_over: bool | None = None) -> Game | None:
        """A record's `game`, under the `rules` or on the `points` that it names."""
        rules = self.take("rules", named_rules, self.take("points", a_board, SIX))

        def read(value: object) -> Game:
            game = a_game(value, rules)
            if is_over not in (None, game.is_over):
                raise SaveError(Flaw.UNFINISHED if is_over else Flaw.FINISHED)
            return game

        return self.require("game", read)

    def take_list(self, key: str, read: Callable[[object], T | None]) -> list[T]:
        values: list[object] = self.take(key, _list, [])
        items = [self._read(f"{key}[{n}]", value, read, None) for n, value in enumerate(values)]
        return [item for item in items if item is not None]

    def take_tally(self, key: str) -> Mapping[str, int]:
        """An object of counts, under any names."""
        values = self.take(key, an_object, None) or {}
        counts = {name: self._read(f"{key}.{name}", n, a_count, None) for name, n in values.items()}
        return {name: count for name, count in counts.items() if count is not None}

    def group(self, key: str) -> Fields:
        """A nested object that is always there. Its unknown fields are kept."""
        self._groups[key] = self._inside(key, self.take(key, an_object, None) or {})
        return self._groups[key]

    def take_record(self, key: str, read: Callable[[Fields], T | None]) -> T | None:
        """A nested object that comes and goes, such as a run."""
        return self.take_optional(key, lambda value: read(self._inside(key, value)))

    def take_records(self, key: str, read: Callable[[Fields], T | None]) -> list[T]:
        return self.take_list(key, lambda value: read(self._inside(key, value)))

    def take_games(self, key: str, read: Callable[[Fields], T | None]) -> list[T]:
        """What `game_list` wrote, in its first order."""

        def placed(fields: Fields) -> tuple[int, T] | None:
            record = read(fields)
            return None if record is None else (fields.take("place", a_count, 0), record)

        records = self.take_records(key, read)
        for place, record in self.take_records(key + _APART, placed):
            records.insert(place, record)
        return records

    def put_off(self, key: str, read: Callable[[Fields], tuple[T, ...]]) -> Sequence[T]:
        """What `read` makes of lists that no first screen needs. Their names begin with `key`."""
        lists = {n: v for n, v in self._unread.items() if n.startswith(key) and isinstance(v, list)}
        heads = Fields({name: items[:1] for name, items in lists.items()}, "", lambda _fault: None)
        is_long = sum(map(len, lists.values())) > _LONG_LIST
        if self._later is None or not (is_long and read(heads)):
            return read(self)
        taken = {name: self._unread.pop(name) for name in lists.keys() - heads.unknown().keys()}
        self._later.append(Unread(lambda: read(Fields(taken, self._path, self._report))))
        return self._later[-1]

    def unknown(self) -> dict[str, object]:
        nested = {key: group.unknown() for key, group in self._groups.items()}
        return self._unread | {key: fields for key, fields in nested.items() if fields}

    def _inside(self, key: str, value: object) -> Fields:
        return Fields(an_object(value), f"{self._path}{key}.", self._report, self._later)

    def _read(self, label: str, value: object, read: Callable[[object], T], default: T) -> T:
        try:
            return read(value)
        except SaveError as error:
            self._report(SaveError(error.flaw, field=self._path + label, **error.details))
            return default


def game_fields(game: Game) -> dict[str, object]:
    """What `Fields.require_game` reads."""
    if game.rules not in BOARDS:
        return {"game": str(game), "rules": game.rules.name}
    return {"game": str(game)} | ({} if game.rules == SIX else {"points": game.points})


def game_list(key: str, records: list[dict[str, object]]) -> dict[str, object]:
    """Games under house rules stand apart, where an older release cannot take them for others."""
    apart = [each | {"place": place} for place, each in enumerate(records) if "rules" in each]
    usual = [each for each in records if "rules" not in each]
    return {key: usual, key + _APART: apart} if apart else {key: usual}


def a_count(value: object, most: int = MAX_COUNT) -> int:
    # Some JSON tools write 30 as 30.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and 0 <= value <= most:
        return value
    raise SaveError(Flaw.NOT_A_COUNT, most=most)


def a_seed(value: object) -> int:
    return a_count(value, MAX_SEED)


def a_switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise SaveError(Flaw.NOT_A_SWITCH)
    return value


def a_text(value: object) -> str:
    if not isinstance(value, str):
        raise SaveError(Flaw.NOT_A_TEXT)
    return value


def one_of(*choices: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        if value not in choices:
            raise SaveError(Flaw.NOT_A_CHOICE, choices=", ".join(choices))
        return a_text(value)

    return read


def a_date(value: object) -> date:
    try:
        return date.fromisoformat(a_text(value))
    except ValueError:
        raise SaveError(Flaw.NOT_A_DATE) from None


def a_board(value: object) -> Rules:
    for rules in BOARDS:
        if value == rules.points:
            return rules
    raise SaveError(Flaw.NOT_A_CHOICE, choices="5, 6, 7")


def named_rules(value: object) -> Rules:
    return _RULES[one_of(*_RULES)(value)]


def a_side(value: object) -> Side:
    return Side(one_of(*Side)(value))


def a_game(value: object, rules: Rules = SIX) -> Game:
    text = a_text(value)
    try:
        # A start reads hundreds of games, and those that Sim wrote need no tidying.
        with suppress(KeyError):
            return Game([_LINES[word] for word in text.split(" ")], rules=rules)
        return Game.parse(text, rules=rules)
    except ValueError:
        raise SaveError(Flaw.NOT_A_GAME) from None


def an_object(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise SaveError(Flaw.NOT_AN_OBJECT)
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise SaveError(Flaw.NOT_A_LIST)
    return value
