from sim.app.settings import SettingsScreen
from sim.app.state import State
from sim.player.profile import Profile
from sim.player.settings import SWITCHES, THEMES, Settings
from sim.view.cards import modal_card, paragraphs
from sim.view.markup import Html, join, tag
from sim.view.page import Card, Page, Tile
from sim.view.release import moving_advice, offline_status
from sim.view.widgets import bar, button, icon, label, off, purse, row

_SWITCH_LABELS = {
    "sound": ("Sound", "Quiet pencil noises"),
    "haptics": ("Haptics", "Where the device offers them"),
    "warning_rings": ("Warning rings", "Turn off for a harder game"),
    "counters": ("Safe-line counters", "In Classic rounds too"),
    "letters": ("Point letters", "A to F on the board"),
}


def page(state: State, screen: SettingsScreen) -> Page:
    profile = state.profile
    sheets = [_preferences(profile.settings), _progress(state)]
    if state.release.has_moved:
        sheets.reverse()  # the player has come for the export
    offline = tag("section.sheet", tag("h2", "Playing offline"), offline_status(state))
    content = join(sheets, offline)
    top = bar("Settings", extra=purse(profile))
    return Page("settings", "Settings", top, content, modal=_question(state, screen))


def tile(state: State) -> Tile:
    return Tile(2, "#/settings", "Settings", icon("settings"), "And backups")


def _preferences(settings: Settings) -> Html:
    themes = [
        button("set", name.capitalize(), value=name, aria_pressed=_word(name == settings.theme))
        for name in THEMES
    ]
    switches = [
        button(
            "set",
            label(*_SWITCH_LABELS[name]),
            tag("span.lever"),
            look="switch",
            value=name,
            role="switch",
            aria_checked=_word(getattr(settings, name)),
        )
        for name in SWITCHES
    ]
    theme = tag("div.row", themes, role="group", aria_label="Theme")
    return tag("section.sheet", tag("h2", "Look and feel"), theme, switches)


def _progress(state: State) -> Html:
    profile = state.profile
    where = (
        "This browser is not storing it just now. Export a copy, or it ends with this page."
        if state.store.is_behind
        else "It lives only in this browser. Export a copy to keep it safe or to move it."
    )
    picker = tag("label.button.plain", icon("upload"), "Import", tag("input.unseen", type="file"))
    undo = None
    if profile.replaced:
        other, undone = profile.replaced
        coins = f"({other.wallet.coins} coins)"
        kept = f"The save that you imported {coins}" if undone else f"Your earlier save {coins}"
        verb = "Redo import" if undone else "Undo import"
        swap = button("undo", icon("undo-2"), verb, **off(waits=state.is_waiting("undo")))
        undo = tag("p", f"{kept} is kept too."), row(swap)
    return tag(
        "section.sheet",
        tag("h2", "Your progress"),
        tag("p", where),
        row(button("export", icon("download"), "Export"), picker),
        moving_advice(state),
        undo,
        _set_aside(len(state.store.set_aside)),
        row(button("reset", "Reset progress", look="grave")),
    )


def _set_aside(count: int) -> Html | None:
    if not count:
        return None
    downloads = [
        button("set-aside", icon("download"), f"Download copy {number}", value=str(number))
        for number in range(1, count + 1)
    ]
    text = "A save that was damaged, or that another tab replaced, is set aside as it was."
    return join(tag("p", text), row(downloads))


def _dropped(profile: Profile) -> list[str]:
    """Only one other save is kept, so an import or a reset drops it."""
    if not profile.replaced:
        return []
    other, undone = profile.replaced
    coins = other.wallet.coins
    if undone:
        return [f"The save that Redo import would bring back ({coins} coins) will be lost."]
    return [
        f"Your earlier save ({coins} coins) will be lost for good. "
        "To keep it, cancel, press Undo import and export it."
    ]


def _question(state: State, screen: SettingsScreen) -> Card | None:
    profile = state.profile
    warning = [tag("p.warning", text) for text in _dropped(profile)]
    if screen.incoming:
        title, yes = "Replace your progress?", button("confirm", "Import", look="primary")
        text = "Your settings are replaced too. Undo import brings back what you have now."
        body = join(warning, paragraphs(text), _comparison(profile, screen.incoming))
    elif screen.asks_reset:
        title, yes = (
            "Reset your progress?",
            button("confirm", "Reset", look="grave", **off(waits=state.is_waiting("confirm"))),
        )
        text = (
            "Coins, records, your run, the Hall of Fame, puzzles and lessons all start afresh. "
            "This cannot be undone, so export a copy first if you might want one."
        )
        body = join(paragraphs(text), warning)
    else:
        return None
    return modal_card("confirm", title, body, row(button("close", "Cancel"), yes))


def _comparison(now: Profile, incoming: Profile) -> Html:
    theirs = _summary(incoming)
    head = tag("tr", [tag("th", name, scope="col") for name in ("What", "Now", "In the file")])
    rows = [
        tag("tr", tag("th", name, scope="row"), tag("td", value), tag("td", theirs[name]))
        for name, value in _summary(now).items()
    ]
    return tag("table.comparison", tag("thead", head), tag("tbody", rows))


def _summary(profile: Profile) -> dict[str, int | str]:
    return {
        "Coins": profile.wallet.coins,
        "Rounds": profile.records.rounds,
        "Streak score": profile.run.score if profile.run else "-",
        "Best streak": "-" if profile.best is None else profile.best,
        "Hall of Fame": len(profile.fame.entries),
        "Puzzles": len(profile.puzzles),
        "Daily puzzles": len(profile.diary.solved),
        "Lessons": len(profile.lessons),
    }


def _word(is_on: bool) -> str:
    return "true" if is_on else "false"
