from __future__ import annotations

import re
from dataclasses import dataclass, replace

from sim.app.events import PointChosen, Pointer
from sim.app.links import Damage, Link, LinkError, read_link
from sim.app.notices import Lasts, Notice
from sim.app.requests import Go, Share
from sim.app.screen import Change, Screen, World
from sim.coach.brushes import BRUSHES
from sim.coach.colouring import Colouring, read_painting
from sim.engine import Game, Side
from sim.features.daily.spoilers import is_a_daily, share_instead
from sim.features.review import TRY, why_address
from sim.features.sandbox import SANDBOX
from sim.messages import N_, _
from sim.rounds.levels import OPPONENTS
from sim.rounds.mode import read_gesture
from sim.ui.addresses import address_of
from sim.ui.drawing import drawing_of
from sim.ui.geometry import polygon
from sim.ui.gesture import Gesture

_MOST_BRANCHES = 20
_MOST_UNDOS = 100
_COLOURS = "colours-"
_LETTERS = {Side.FIRST: "r", Side.SECOND: "b", None: "o"}


@dataclass(frozen=True)
class Sandbox(Screen):
    branches: tuple[Game, ...]  # every game tried; the one on the board comes first
    step: int  # how many of its lines are shown
    shows_verdicts: bool = False
    is_choosing: bool = False  # an opponent to play on against
    left_colouring: Colouring | None = None  # one that no game reaches, kept for the other tool
    source: tuple[str, ...] = ()  # the Daily that it was opened from, whose answer it keeps

    route = SANDBOX
    is_detour = True
    comes_by_link = True
    on_any_board = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Sandbox | None:
        if path and path[0].startswith(_COLOURS):
            return None
        return cls.of(read_link(path or ["0"], world.points))

    @classmethod
    def of(cls, link: Link) -> Sandbox:
        source = link.source if is_a_daily(link.source) else ()
        return cls((link.game,), len(link.game.lines), source=source)

    @property
    def shown(self) -> Game:
        return self.branches[0].up_to(self.step)

    @property
    def address(self) -> str:
        if self.source:
            return Link(self.shown, source=self.source).address(SANDBOX)
        return self.position_address

    @property
    def position_address(self) -> str:
        return (
            Link(self.shown).address(SANDBOX)
            if self.step
            else address_of(SANDBOX, points=self.points)
        )

    @property
    def puzzle_instead(self) -> Share | None:
        return share_instead(self.source, drawing_of(self.shown).owners)

    @property
    def address_to_share(self) -> str:
        return self.address

    @property
    def points(self) -> int:
        return self.branches[0].points

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        if self.shown.is_over:
            return Change()
        gesture, line = read_gesture(event, gesture, self.shown)
        return Change(self._reaching(self.shown.after(line)) if line else None, gesture=gesture)

    def press(self, action: str, value: str, world: World) -> Change:
        match action:
            case "earlier" if self.step:
                return Change(replace(self, step=self.step - 1))
            case "later" if self.step < len(self.branches[0].lines):
                return Change(replace(self, step=self.step + 1))
            case "branch":
                turned = (*self.branches[1:], self.branches[0])
                return Change(replace(self, branches=turned, step=len(turned[0].lines)))
            case "verdicts":
                return Change(replace(self, shows_verdicts=not self.shows_verdicts))
            case "colour":
                own = Colouring.of(self.shown)
                kept = self.left_colouring
                return Change(Painting(kept, self, earlier=(own,)) if kept else Painting(own, self))
            case "why" if not self.shown.is_over:
                return Change(request=Go(why_address(Link(self.shown), self.step)))
            case "share":
                return Change(request=to_share(self))
            case "play-on" | "close":
                return Change(
                    replace(self, is_choosing=action == "play-on" and not self.shown.is_over)
                )
            case "play" if link := self._practices().get(value):
                return Change(replace(self, is_choosing=False), request=Go(link.address(TRY)))
        return Change()

    def _reaching(self, game: Game) -> Sandbox:
        """Follows a branch that already goes this way, or else starts one. None is lost."""
        count = len(game.lines)
        ahead = [each for each in self.branches if each.lines[:count] == game.lines]
        first = ahead[0] if ahead else game
        others = [each for each in self.branches if first.lines[: len(each.lines)] != each.lines]
        return replace(self, branches=(first, *others)[:_MOST_BRANCHES], step=count)

    def going_on_from(self, game: Game) -> Sandbox:
        """A colouring that was not changed keeps the order of its lines."""
        is_unchanged = Colouring.of(game) == Colouring.of(self.shown)
        return replace(self if is_unchanged else self._reaching(game), left_colouring=None)

    def _practices(self) -> dict[str, Link]:
        source = self.source if self.puzzle_instead else ()
        return {
            f"{side} {level}": Link(self.shown, side, level=level, source=source)
            for side in Side
            for level in OPPONENTS
            if self.is_choosing
        }


@dataclass(frozen=True)
class Painting(Screen):
    """The second tool, which colours any line in any order."""

    colouring: Colouring
    sandbox: Sandbox  # as it was left
    brush: Side | None = Side.FIRST
    earlier: tuple[Colouring, ...] = ()  # for Undo, the latest last

    on_any_board = True
    route = SANDBOX
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Painting:
        letters, sides = path[0].removeprefix(_COLOURS), {v: k for k, v in _LETTERS.items()}
        shape = polygon(world.points)
        if not re.fullmatch(f"[{''.join(sides)}]{{{len(shape.lines)}}}", letters):
            raise LinkError(Damage.NOT_A_COLOURING, count=len(shape.lines))
        colouring = Colouring(shape, tuple(sides[letter] for letter in letters))
        return cls(colouring, Sandbox.of(read_link(["0", *path[1:]], world.points)))

    @property
    def points(self) -> int:
        return self.colouring.points

    @property
    def address(self) -> str:
        way_back = ("back", *self.sandbox.source) if self.sandbox.source else ()  # as in a link
        return "/".join((self.position_address, *way_back))

    @property
    def puzzle_instead(self) -> Share | None:
        return share_instead(self.sandbox.source, self.colouring.owners)

    @property
    def position_address(self) -> str:
        return address_of(
            SANDBOX,
            _COLOURS + "".join(_LETTERS[each] for each in self.colouring.colours),
            points=self.points,
        )

    @property
    def address_to_share(self) -> str:
        return self.address

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        gesture, line = read_painting(event, gesture, self.colouring.shape)
        painted = self._changed(self.colouring.painted(line, self.brush)) if line else None
        return Change(painted, gesture=gesture)

    def press(self, action: str, value: str, world: World) -> Change:
        game = self.colouring.as_game()
        match action:
            case "brush" if value in BRUSHES:
                return Change(replace(self, brush=BRUSHES[value]))
            case "clear":
                return Change(self._changed(Colouring.blank(self.points)))
            case "undo" if self.earlier:
                return Change(replace(self, colouring=self.earlier[-1], earlier=self.earlier[:-1]))
            case "draw" if isinstance(game, Game):
                return Change(self.sandbox.going_on_from(game))
            case "draw":
                text = N_("No game reaches that colouring. It is kept under “Colour freely”.")
                sandbox = replace(self.sandbox, left_colouring=self.colouring)
                return Change(sandbox, notice=Notice(text, Lasts.UNTIL_NEXT_STEP))
            case "analyse" if isinstance(game, Game):
                return Change(replace(self.sandbox.going_on_from(game), shows_verdicts=True))
            case "share":
                return Change(request=to_share(self))
        return Change()

    def _changed(self, colouring: Colouring) -> Painting:
        if colouring == self.colouring:
            return self
        earlier = (*self.earlier, self.colouring)[-_MOST_UNDOS:]
        return replace(self, colouring=colouring, earlier=earlier)


def to_share(screen: Sandbox | Painting) -> Share:
    return screen.puzzle_instead or Share(_("A position in Sim."), screen.position_address)
