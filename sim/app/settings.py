"""The settings screen: preferences, and exporting, importing or resetting the save."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim.play.screen import ABOUT_SAVING, Change, Download, Lasts, Notice, Screen, World
from sim.player.json_text import SaveError
from sim.player.profile import Profile, Replaced
from sim.player.savefile import export_file, import_file
from sim.player.settings import SWITCHES, THEMES, Settings
from sim.player.wallet import Wallet

_FOR_THIS_VISIT = (
    "This browser could not store that change, so it lasts only while this page stays open."
)


@dataclass(frozen=True)
class SettingsScreen(Screen):
    incoming: Profile | None = None  # read from a file, and waiting for a yes
    asks_reset: bool = False

    def costly_actions(self, profile: Profile) -> list[str]:
        return ["confirm"] * self.asks_reset + ["undo"] * bool(profile.replaced)

    def receive(self, data: bytes) -> Change:
        try:
            return Change(SettingsScreen(incoming=import_file(data)))
        except SaveError as error:
            text = f"That file was not imported, because {error}. Nothing has changed."
            return Change(SettingsScreen(), notice=Notice(text, Lasts.UNTIL_NEXT_STEP))

    def press(self, action: str, value: str, world: World) -> Change:
        profile = world.profile
        match action:
            case "set":
                return Change(profile=replace(profile, settings=_set(profile.settings, value)))
            case "export":
                return Change(request=Download(f"sim-{world.today}.json", export_file(profile)))
            case "set-aside":
                for number, text in enumerate(world.store.set_aside, start=1):
                    if value == str(number):
                        data = text.encode(errors="backslashreplace")
                        return Change(request=Download(f"sim-set-aside-{number}.json", data))
            case "reset":
                return Change(SettingsScreen(asks_reset=True))
            case "close":
                return Change(SettingsScreen())
            case "confirm" if self.incoming:
                imported = _swap(profile, self.incoming, undone=False)
                return Change(SettingsScreen(), imported, _report("The save was imported."))
            case "confirm" if self.asks_reset:
                fresh = Profile(Wallet().visited(world.today), settings=profile.settings)
                return Change(SettingsScreen(), fresh, _report("Your progress was reset."))
            case "undo" if profile.replaced:
                other, undone = profile.replaced
                notice = _report("The import is back." if undone else "The import was undone.")
                return Change(profile=_swap(profile, other, undone=not undone), notice=notice)
        return Change()


def _report(text: str) -> Notice:
    return Notice(text, topic=ABOUT_SAVING, if_unstored=_FOR_THIS_VISIT)


def _set(settings: Settings, choice: str) -> Settings:
    """Picks the theme, or flips the switch, that has this name."""
    if choice in THEMES:
        return settings._replace(theme=choice)
    switches = {name: getattr(settings, name) ^ (name == choice) for name in SWITCHES}
    return Settings(settings.theme, **switches)


def _swap(outgoing: Profile, incoming: Profile, *, undone: bool) -> Profile:
    """The outgoing profile rides inside the incoming one, so that the swap is a single write."""
    return replace(incoming, replaced=Replaced(replace(outgoing, replaced=None), undone))
