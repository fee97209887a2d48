"""A proof played out a line at a time, in which the losing side may try any defence."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property

from sim.app.events import PointChosen, Pointer
from sim.app.screen import Change, Screen, World
from sim.coach.proofs import proof_of
from sim.engine import Game, Proof, Side, leader, prove
from sim.rounds.mode import read_gesture
from sim.ui.gesture import Gesture

PACE_MS = 1500  # long enough to read one short sentence


@dataclass(frozen=True)
class Walk:
    path: Game  # to the count, or to a triangle that the player closed
    winner: Side
    start: int  # how many of its lines were there before the proof began
    step: int  # how many are shown
    tried: frozenset[int] = frozenset()  # the places of the lines that the player drew
    is_playing: bool = True

    @classmethod
    def of(cls, game: Game) -> Walk:
        proof, start = proof_of(game), len(game.lines)
        return cls(Game((*game.lines, *proof.lines), game.points), proof.winner, start, start)

    @cached_property
    def shown(self) -> Game:
        return self.path.up_to(self.step)

    @property
    def is_at_end(self) -> bool:
        return self.step == len(self.path.lines)

    @cached_property
    def count(self) -> Proof | None:
        return prove(self.path) if self.is_at_end and not self.path.is_over else None

    @property
    def takes_a_defence(self) -> bool:
        return self.shown.side_to_move is not self.winner and not self.shown.is_over

    def at(self, step: int, *, is_playing: bool = False) -> Walk:
        return replace(self, step=step, is_playing=is_playing)

    def defended(self, line: str) -> Walk:
        """The winner always answers, even where the count has already decided."""
        path = self.shown.after(line)
        if not path.is_over:
            proof = proof_of(path)
            path = Game((*path.lines, *(proof.lines or proof.sure[:1])), path.points)
        tried = frozenset(place for place in self.tried if place < self.step) | {self.step}
        return Walk(path, self.winner, self.start, self.step + 1, tried)

    def before_a_defence(self) -> Walk | None:
        """Paused at the losing side's latest choice, if it had or will have one."""
        for step in reversed(range(self.start, self.step)):
            game = self.path.up_to(step)
            if game.side_to_move is not self.winner and len(game.safe_lines()) > 1:
                return self.at(step)
        return None


@dataclass(frozen=True)
class Explaining(Screen):
    """A screen with a Why? button. While a proof is open, it takes the screen's input."""

    walk: Walk | None = field(default=None, kw_only=True)

    on_any_board = True

    @property
    def to_prove(self) -> Game:
        raise NotImplementedError

    @property
    def can_prove(self) -> bool:
        """A draw has no count, since neither side runs out."""
        return not self.to_prove.is_over and leader(self.to_prove) is not None

    @property
    def points(self) -> int:
        return self.to_prove.points

    def press(self, action: str, value: str, world: World) -> Change:
        walk = self.walk
        if walk is None:
            is_asked = action == "why" and self.can_prove
            return self._walking(Walk.of(self.to_prove)) if is_asked else Change()
        match action:
            case "why" if not walk.is_at_end:
                return self._walking(walk.at(walk.step + 1, is_playing=walk.is_playing))
            case "proof-back" if walk.step > walk.start:
                return self._walking(walk.at(walk.step - 1))
            case "defend" if earlier := walk.before_a_defence():
                return self._walking(earlier)
            case "close":
                return self._walking(None)
        return Change()

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        walk = self.walk
        if walk is None or not walk.takes_a_defence:
            return Change()
        gesture, line = read_gesture(event, gesture, walk.shown)
        # A touch stops the play, so that the board does not move on under half a line.
        after = walk.defended(line) if line else walk.at(walk.step)
        return self._walking(after)._replace(gesture=gesture)

    def alarms(self) -> dict[Hashable, int]:
        walk = self.walk
        return {walk: PACE_MS} if walk and walk.is_playing and not walk.is_at_end else {}

    def wake(self, alarm: Hashable, world: World) -> Change:
        return self.press("why", "", world)

    def _walking(self, walk: Walk | None) -> Change:
        return Change(replace(self, walk=walk))
