"""Runs every search, and writes the results in the form that `table.py` reads."""

import json

from sim.engine.position import all_classes
from sim.engine.proof import lines_to_count
from sim.engine.puzzles import all_puzzles
from sim.engine.solver import is_won, lines_left
from sim.engine.traps import escape_chance


def derive_table() -> str:
    """A line for each column: its name, then its values. Columns compress better than rows."""
    classes = all_classes()
    columns: dict[str, object] = {
        "mine": [position.mine for position in classes],
        "theirs": [position.theirs for position in classes],
        "lines_left": [lines_left(position) for position in classes],
        "escape_chances": [escape_chance(p) if is_won(p) else 0 for p in classes],
        "lines_to_count": [lines_to_count(position) for position in classes],
        "puzzles": [(*puzzle.position, puzzle.grade, puzzle.idea) for puzzle in all_puzzles()],
    }
    compact = json.JSONEncoder(separators=(",", ":")).encode
    return "".join(f"{name} {compact(values)}\n" for name, values in columns.items())
