"""The mathematics of Sim. The names below are public, and docs/engine.md describes them."""

from sim.engine.board import LINES, POINTS, TRIANGLES, Line, Point, Side
from sim.engine.game import Game, Kind
from sim.engine.hints import Hint, hint_for
from sim.engine.opponents import BEST_PLAY, EASY, HARD, MEDIUM, Opponent, choose, streak_opponent
from sim.engine.position import Position
from sim.engine.puzzles import Puzzle, all_puzzles
from sim.engine.solver import leader, winning_lines
from sim.engine.strategy import apply_rules, lines_by_rules
from sim.engine.strength import first_wins
from sim.engine.table import use_table

__all__ = [
    "BEST_PLAY",
    "EASY",
    "HARD",
    "LINES",
    "MEDIUM",
    "POINTS",
    "TRIANGLES",
    "Game",
    "Hint",
    "Kind",
    "Line",
    "Opponent",
    "Point",
    "Position",
    "Puzzle",
    "Side",
    "all_puzzles",
    "apply_rules",
    "choose",
    "first_wins",
    "hint_for",
    "leader",
    "lines_by_rules",
    "streak_opponent",
    "use_table",
    "winning_lines",
]
