"""Buying a look, choosing one, and trying one out."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from sim.app.notices import report
from sim.app.screen import Change, Screen, World
from sim.app.wallet import WALLET
from sim.engine import Game
from sim.features.shop.looks import LOOKS, TITLES
from sim.features.shop.prices import PRICES
from sim.features.shop.saved import PENCIL_CASE, PencilCase
from sim.messages import _
from sim.rounds.mode import Mode
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import HOME, SHOP, address_of
from sim.ui.shapes import Look

SAMPLE = Game.parse("AB DE AC BF CE AD")  # picking B shows both kinds of ring
_AT_A_TIME = 3
# Use is free, but it takes Buy's place, so it would get the second tap of a purchase.
_DEALS = ["buy", "use"]


@dataclass(frozen=True)
class Shop(Screen):
    """Twelve pictures at once would hold the page up, so the later ones follow a few at a time."""

    pictures: int = _AT_A_TIME

    route = SHOP
    is_detour = True
    parent = HOME

    def alarms(self) -> dict[Hashable, int]:
        return {self: 0} if self.pictures < len(LOOKS) else {}

    def wake(self, alarm: Hashable, world: World) -> Change:
        return Change(Shop(self.pictures + _AT_A_TIME))

    def costly_actions(self, profile: Profile) -> list[str]:
        return _DEALS

    def press(self, action: str, value: str, world: World) -> Change:
        return _deal(action, value, world.profile)


@dataclass(frozen=True)
class Trial(Mode):
    """The real board in a look, owned or not, to draw on for both sides. Nothing is recorded."""

    look: Look

    route = SHOP
    is_detour = True
    parent = SHOP

    @classmethod
    def at(cls, path: list[str], world: World) -> Trial | None:
        look = LOOKS.get("/".join(path))
        return cls(Round.start(None, 0, SAMPLE), look) if look else None

    @property
    def address(self) -> str:
        return address_of(SHOP, self.look.name)

    @property
    def is_under_way(self) -> bool:
        return False

    def costly_actions(self, profile: Profile) -> list[str]:
        return _DEALS

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "again":
            return super().press(action, value, world)
        return _deal(action, value, world.profile)


def shortfall(name: str, profile: Profile) -> int:
    return max(PRICES[name] - profile[WALLET].coins, 0)


def _deal(action: str, name: str, profile: Profile) -> Change:
    """The profile was read just now, so a look that another tab has bought is not sold again."""
    case = profile[PENCIL_CASE]
    if action == "use" and case.has(name):
        return Change(profile=profile.updated(PENCIL_CASE, case._replace(chosen=name)))
    if action != "buy" or name not in PRICES or case.has(name) or shortfall(name, profile):
        return Change()
    paid = profile.updated(WALLET, profile[WALLET].spend(PRICES[name]))
    title = TITLES[LOOKS[name]]
    return Change(
        profile=paid.updated(PENCIL_CASE, PencilCase(case.bought | {name}, name)),
        notice=report(lambda: _("“{look}” is yours, and is now in use.", look=_(title))),
    )
