from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from sim import site_details
from sim.app.notices import Lasts, Notice, report
from sim.app.preferences import LANGUAGE, PREFERENCES, SWITCHES, THEMES, Preferences
from sim.app.requests import Download, Share
from sim.app.screen import Change, Screen, World
from sim.app.wallet import WALLET, Wallet
from sim.messages import N_, _
from sim.save.file import export_file, export_text, import_file
from sim.save.flaws import SaveError
from sim.save.json_text import encoded
from sim.save.profile import Profile, Replaced
from sim.ui.addresses import SETTINGS
from sim.ui.words import sentences


@dataclass(frozen=True)
class Settings(Screen):
    incoming: Profile | None = None  # read from a file, and waiting for a yes
    asks_reset: bool = False
    by_text: bool = False  # the way round a browser that drops downloads is open
    shows_text: bool = False  # of the save, in case the clipboard did not take it

    route = SETTINGS

    def costly_actions(self, profile: Profile) -> list[str]:
        return ["confirm"] * self.asks_reset + ["undo"] * bool(profile.replaced)

    def receive(self, data: bytes, world: World) -> Change:
        try:
            return Change(replace(self, incoming=import_file(world.features.save_format, data)))
        except SaveError as error:
            refusal = Notice(partial(_refusal, error), Lasts.UNTIL_NEXT_STEP)
            return Change(self._unasked(), notice=refusal)

    def press(self, action: str, value: str, world: World) -> Change:
        profile = world.profile
        match action:
            case "set":
                return Change(
                    profile=profile.updated(PREFERENCES, _set(profile[PREFERENCES], value))
                )
            case "language" if value in ("", *site_details.LANGUAGES):
                return Change(profile=profile.updated(LANGUAGE, value))
            case "export":
                data = export_file(world.features.save_format, profile)
                return Change(request=Download(f"sim-{world.today}.json", data))
            case "by-text":
                return Change(Settings(by_text=not self.by_text))
            case "copy":
                text = export_text(world.features.save_format, profile)
                return Change(replace(self, shows_text=True), request=Share(text, ""))
            case "paste" if value.strip():
                return self.receive(encoded(f"{value.strip()}\n"), world)
            case "paste":
                text = N_("Paste your save into the box first.")
                return Change(notice=Notice(text, Lasts.UNTIL_NEXT_STEP))
            case "set-aside":
                for number, text in enumerate(world.store.set_aside, start=1):
                    if value == str(number):
                        return Change(
                            request=Download(f"sim-set-aside-{number}.json", encoded(text))
                        )
            case "reset":
                return Change(replace(self, incoming=None, asks_reset=True))
            case "close":
                return Change(self._unasked())
            case "confirm" if self.incoming:
                imported = _swap(profile, self.incoming, undone=False)
                return Change(Settings(), imported, report(N_("The save was imported.")))
            case "confirm" if self.asks_reset:
                fresh = profile.after_reset().updated(WALLET, Wallet().visited(world.today))
                return Change(Settings(), fresh, report(N_("Your progress was reset.")))
            case "undo" if profile.replaced:
                other, undone = profile.replaced
                text = N_("The import is back.") if undone else N_("The import was undone.")
                return Change(profile=_swap(profile, other, undone=not undone), notice=report(text))
        return Change()

    def _unasked(self) -> Settings:
        return replace(self, incoming=None, asks_reset=False)


def _refusal(error: SaveError) -> str:
    return sentences(str(error), _("Nothing has changed."))


def _set(preferences: Preferences, choice: str) -> Preferences:
    """Picks the theme, or flips the switch, that has this name."""
    if choice in THEMES:
        return preferences._replace(theme=choice)
    switches = {name: getattr(preferences, name) ^ (name == choice) for name in SWITCHES}
    return Preferences(preferences.theme, **switches)


def _swap(outgoing: Profile, incoming: Profile, *, undone: bool) -> Profile:
    """The outgoing profile rides inside the incoming one, so that the swap is a single write."""
    return replace(incoming, replaced=Replaced(replace(outgoing, replaced=None), undone))
