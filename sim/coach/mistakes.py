"""Where a game went wrong, and the one thing in it most worth learning."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from sim.app.links import Link
from sim.engine import (
    BEST_PLAY,
    Game,
    Kind,
    Line,
    Side,
    leader,
    lines_to_end,
    trap_chances,
    winning_lines,
)

_BETTER_TRAP = 0.8  # of the played line's chance; anything nearer is not worth a remark


class Cause(StrEnum):
    """The save counts mistakes by these names, so they never change."""

    CLOSED_TRIANGLE = auto()  # while a safe line was left
    # These threw a win away.
    SPENT_RESERVE = auto()  # while a shared line would have won, and left it safe
    LEFT_THE_WINNING_LINE = auto()  # for the other side, which wins with that very line
    COST_SAFE_LINES = auto()  # more of them than a winning line would have
    ALLOWED_REPLY = auto()  # nothing simpler is true: the other side now has a win
    ALLOWED_A_DRAW = auto()
    # This threw a draw away.
    LOST_THE_DRAW = auto()
    # These were drawn in a position that was already lost.
    ENDED_SOONER = auto()
    WEAK_TRAP = auto()


class Mistake(NamedTuple):
    before: Game
    line: Line
    better: Line
    cause: Cause

    @property
    def side(self) -> Side:
        return self.before.side_to_move

    @property
    def number(self) -> int:
        return len(self.before.lines) + 1

    @property
    def threw_a_win_away(self) -> bool:
        return leader(self.before) is self.side

    @property
    def changed_the_result(self) -> bool:
        """It threw a win or a draw away."""
        return leader(self.before) is not self.side.other


@lru_cache(maxsize=1)  # a review asks again at every step
def leaders(game: Game) -> tuple[Side | None, ...]:
    """Who was winning on the empty board, and after each line."""
    return tuple(leader(game.up_to(count)) for count in range(len(game.lines) + 1))


@lru_cache(maxsize=1)
def mistakes(link: Link, side: Side | None = None) -> tuple[Mistake, ...]:
    """Each line that threw a win or a draw away, or closed a needless triangle; or one side's."""
    game, ahead = link.game, leaders(link.game)
    places = [n for n in range(link.start, len(game.lines)) if ahead[n] is not ahead[n + 1]]
    last = len(game.lines) - 1
    if game.winner and last not in places and game.up_to(last).safe_lines():
        places.append(last)
    own = [place for place in places if side in (None, game.owner(game.lines[place]))]
    return tuple(_diagnose(game.up_to(place), game.lines[place]) for place in own)


@lru_cache(maxsize=1)
def most_worth_learning(link: Link) -> Mistake | None:
    """Of a finished game: the player's own last mistake, else the loser's."""
    if link.game.winner is None:
        found = sorted(mistakes(link), key=lambda each: each.side is link.player)
        return found[-1] if found else None
    loser = link.game.winner.other
    for side in (link.player, loser):
        if own := [each for each in mistakes(link) if each.side is side]:
            return own[-1]
    return None if link.player is loser.other else _better_defence(link, loser)


def safe_lines_kept(game: Game, line: Line) -> int:
    """How many safe lines the side to move still has after drawing `line`."""
    return len(game.after(line).safe_lines(game.side_to_move))


def length_after(game: Game, line: Line) -> int:
    """The number of the game's last line, if both sides play their best after `line`."""
    return len(game.lines) + 1 + lines_to_end(game.after(line))


def played_out(game: Game) -> Game:
    """The game finished by best play."""
    while not game.is_over:
        game = game.after(_best_line(game))
    return game


def _diagnose(before: Game, line: Line) -> Mistake:
    wins = sorted(winning_lines(before), key=lambda win: -safe_lines_kept(before, win))
    if line not in before.safe_lines():
        return Mistake(before, line, wins[0] if wins else _best_line(before), Cause.CLOSED_TRIANGLE)
    if not wins:
        return Mistake(before, line, _best_line(before), Cause.LOST_THE_DRAW)
    if leader(before.after(line)) is None:
        return Mistake(before, line, wins[0], Cause.ALLOWED_A_DRAW)
    kinds, replies = before.kinds(), winning_lines(before.after(line))
    sparing = [win for win in wins if line in before.after(win).safe_lines(before.side_to_move)]
    shared_wins = [win for win in sparing if kinds[win] is Kind.SHARED]
    if shared_wins and kinds[line] is not Kind.SHARED:
        return Mistake(before, line, shared_wins[0], Cause.SPENT_RESERVE)
    if safe_lines_kept(before, line) < safe_lines_kept(before, wins[0]):
        return Mistake(before, line, wins[0], Cause.COST_SAFE_LINES)
    if both := [win for win in wins if win in replies]:
        return Mistake(before, line, both[0], Cause.LEFT_THE_WINNING_LINE)
    return Mistake(before, line, wins[0], Cause.ALLOWED_REPLY)


def _better_defence(link: Link, loser: Side) -> Mistake | None:
    """For a side that never held a win: where it could have lasted longer, or trapped better."""
    game = link.game
    turns = [(game.up_to(n), game.lines[n]) for n in range(link.start, len(game.lines) - 1)]
    turns = [(before, line) for before, line in turns if before.side_to_move is loser]
    for before, line in turns:
        better = _best_line(before)
        if max(length_after(before, line), len(game.lines)) < length_after(before, better):
            return Mistake(before, line, better, Cause.ENDED_SOONER)
    gains = {}
    for before, line in turns:
        chances = trap_chances(before)
        better = min(chances, key=chances.__getitem__)
        if chances[better] < _BETTER_TRAP * chances[line]:
            gains[Mistake(before, line, better, Cause.WEAK_TRAP)] = chances[line] - chances[better]
    return max(gains, key=gains.__getitem__, default=None)


def _best_line(game: Game) -> Line:
    return min(BEST_PLAY(game))
