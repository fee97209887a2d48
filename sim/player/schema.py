"""Where each part of a profile goes in the save. docs/save-format.md is the same thing in words."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from sim.engine import Game
from sim.player.diary import Attempt, Diary
from sim.player.fields import Fields, a_count, a_date, a_game, a_seed, a_switch, a_text
from sim.player.hall_of_fame import Entry, HallOfFame, ranked
from sim.player.names import ANONYMOUS, tidy_name
from sim.player.profile import Profile, Replaced
from sim.player.records import OUTCOMES, Records
from sim.player.run import Run
from sim.player.settings import SWITCHES, THEMES, Settings
from sim.player.wallet import STARTING_COINS, Wallet

Document = dict[str, object]


def to_document(profile: Profile) -> Document:
    run, fame, attempt = profile.run, profile.fame, profile.diary.attempt
    last_gift = profile.wallet.last_gift
    known: Document = {
        "coins": profile.wallet.coins,
        "last_gift": last_gift and str(last_gift),
        "records": {
            record: {outcome: profile.records.count(record, outcome) for outcome in outcomes}
            for record, outcomes in OUTCOMES.items()
        },
        "player_starts": profile.player_starts,
        "help_seen": sorted(profile.help_seen),
        "settings": profile.settings._asdict(),
        "streak": {"best": profile.best, "run": run and _written(run)}
        | ({"unsaved_run": _written(profile.unsaved_run)} if profile.unsaved_run else {}),
        "lessons": sorted(profile.lessons),
        "hall_of_fame": {
            "last_name": fame.last_name,
            "last_seed": fame.last_seed,
            "entries": [
                {"name": name, "score": score, "day": str(day), "seed": seed}
                for name, score, day, seed in fame.entries
            ],
        },
        "daily": {
            "attempt": attempt
            and {"day": str(attempt.day), "game": str(attempt.game), "misses": attempt.misses},
            "solved": [
                {"day": str(day), "misses": misses}
                for day, misses in sorted(profile.diary.solved.items())
            ],
        },
        "puzzles": sorted(profile.puzzles),
        "replaced": profile.replaced
        and {"undone": profile.replaced.undone, "profile": to_document(profile.replaced.profile)},
    }
    return _with_unknown(known, profile.unknown)


def from_document(fields: Fields) -> Profile:
    records, streak = fields.section("records"), fields.section("streak")
    profile = Profile(
        wallet=Wallet(
            fields.take("coins", a_count, STARTING_COINS), fields.take_optional("last_gift", a_date)
        ),
        records=Records(
            {
                (record, outcome): counts.take(outcome, a_count, 0)
                for record, counts in {name: records.section(name) for name in OUTCOMES}.items()
                for outcome in OUTCOMES[record]
            }
        ),
        player_starts=fields.take("player_starts", a_switch, True),
        help_seen=frozenset(fields.take_list("help_seen", a_text)),
        best=streak.take_optional("best", a_count),
        run=streak.take_optional("run", lambda run: _run(streak.inside("run", run))),
        unsaved_run=streak.take_optional(
            "unsaved_run", lambda run: _run(streak.inside("unsaved_run", run))
        ),
        fame=_hall_of_fame(fields.section("hall_of_fame")),
        puzzles=frozenset(fields.take_list("puzzles", a_text)),
        lessons=frozenset(fields.take_list("lessons", a_text)),
        diary=_diary(fields.section("daily")),
        settings=_settings(fields.section("settings")),
        replaced=fields.take_optional("replaced", lambda old: _replaced(fields, old)),
    )
    return replace(profile, unknown=fields.unknown())


def _with_unknown(known: Document, unknown: Mapping[str, object]) -> Document:
    for key, value in unknown.items():
        section = known.setdefault(key, value)
        if section is not value and isinstance(section, dict) and isinstance(value, dict):
            _with_unknown(section, value)
    return known


def _written(run: Run) -> Document:
    return vars(run) | {"game": str(run.game)}


def _run(fields: Fields) -> Run:
    return Run(
        fields.take("seed", a_seed, 0),
        fields.take("score", a_count, 0),
        fields.take("game", a_game, Game()),
        fields.take("saved", a_switch, False),
    )


def _hall_of_fame(fields: Fields) -> HallOfFame:
    entries = fields.take_list("entries", lambda entry: _entry(fields.inside("entries", entry)))
    last_name = tidy_name(fields.take("last_name", a_text, ""))
    return HallOfFame(ranked(entries), last_name, fields.take_optional("last_seed", a_seed))


def _entry(fields: Fields) -> Entry | None:
    name = tidy_name(fields.take("name", a_text, "")) or ANONYMOUS
    score, day = fields.take("score", a_count, None), fields.take("day", a_date, None)
    seed = fields.take("seed", a_seed, 0)
    return None if score is None or day is None else Entry(name, score, day, seed)


def _diary(fields: Fields) -> Diary:
    solved = fields.take_list("solved", lambda day: _solved_day(fields.inside("solved", day)))
    attempt = fields.take_optional("attempt", lambda it: _attempt(fields.inside("attempt", it)))
    return Diary(dict(solved), attempt)


def _solved_day(fields: Fields) -> tuple[date, int] | None:
    day = fields.take("day", a_date, None)
    return (day, fields.take("misses", a_count, 0)) if day else None


def _attempt(fields: Fields) -> Attempt | None:
    day, game = fields.take("day", a_date, None), fields.take("game", a_game, Game())
    return Attempt(day, game, fields.take("misses", a_count, 0)) if day else None


def _settings(fields: Fields) -> Settings:
    usual = Settings()
    switches = {name: fields.take(name, a_switch, getattr(usual, name)) for name in SWITCHES}
    return Settings(fields.take("theme", _a_theme, usual.theme), **switches)


def _a_theme(value: object) -> str:
    if value not in THEMES:
        raise ValueError("must be system, light or dark")
    return a_text(value)


def _replaced(parent: Fields, value: object) -> Replaced:
    fields = parent.inside("replaced", value)
    profile = replace(from_document(fields.section("profile")), replaced=None)
    return Replaced(profile, fields.take("undone", a_switch, False))
