"""Find the one winning line, then finish the win against the best defence."""

from __future__ import annotations

from dataclasses import dataclass

from sim.app.requests import Go
from sim.app.screen import Change, Screen, World
from sim.engine import BEST_PLAY, Game, Line, Opponent, Puzzle, all_puzzles, leader, winning_lines
from sim.features.puzzles import PUZZLES, SOLVED
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import address_of


class PuzzleList(Screen):
    route = PUZZLES


class Solving(Mode):
    """After a wrong line the computer plays out both sides, to show why it loses."""

    pause_ms = 650

    @property
    def opponent(self) -> Opponent:
        return BEST_PLAY

    @property
    def has_gone_wrong(self) -> bool:
        return leader(self.round.game) is not self.round.player

    @property
    def wrong_line(self) -> Line:
        """The line that let the win go, once one has."""
        game = self.round.game
        return game.lines[max(n for n in self.round.player_moves if winning_lines(game.up_to(n)))]

    @property
    def awaits_player(self) -> bool:
        return super().awaits_player and not self.has_gone_wrong

    def price(self, aid: Aid) -> int | None:
        return 0 if aid is Aid.RESTART else None

    def again(self, world: World) -> Change:
        return self._go_to(self.round.restarted(self.round.seed), world.profile)


def puzzle_round(opening: Game, seed: int) -> Round:
    return Round.start(opening.side_to_move, seed, opening)


@dataclass(frozen=True)
class NumberedPuzzle(Solving):
    number: int

    route = PUZZLES
    parent = PUZZLES

    @classmethod
    def at(cls, path: list[str], world: World) -> NumberedPuzzle | None:
        numbers = {str(number): number for number in range(1, len(all_puzzles()) + 1)}
        number = numbers.get("/".join(path))
        if number is None:
            return None
        return cls(puzzle_round(all_puzzles()[number - 1].game, world.seed), number)

    @property
    def address(self) -> str:
        return address_of(PUZZLES, self.number)

    @property
    def puzzle(self) -> Puzzle:
        return all_puzzles()[self.number - 1]

    def settle(self, before: Round, profile: Profile) -> Profile:
        if self.round.is_won:
            return profile.updated(SOLVED, profile[SOLVED] | {self.puzzle.id})
        return profile

    def again(self, world: World) -> Change:
        if not self.round.is_won:
            return super().again(world)
        number = next_unsolved(world.profile, after=self.number)
        return Change(request=Go(address_of(PUZZLES, number) if number else address_of(PUZZLES)))


def next_unsolved(profile: Profile, after: int = 0) -> int | None:
    puzzles, solved = all_puzzles(), profile[SOLVED]
    places = (place % len(puzzles) for place in range(after, after + len(puzzles)))
    return next((place + 1 for place in places if puzzles[place].id not in solved), None)
