"""Runs every search, and writes the results in the form that `table.py` reads."""

import json

from sim.engine.board import USUAL_SIZE
from sim.engine.packing import sift, spell
from sim.engine.position import all_classes
from sim.engine.proof import lines_to_count
from sim.engine.puzzles import all_puzzles
from sim.engine.solver import is_drawn, is_lost, lines_left
from sim.engine.traps import escape_chance


def derive_table(points: int = USUAL_SIZE) -> str:
    """A line for each column: its name, then its values. Columns compress better than rows."""
    classes = all_classes(points)
    columns: dict[str, object] = {}
    is_packed = points > USUAL_SIZE
    if is_packed:
        columns["sieves"], classes = sift(classes)
    else:
        columns["mine"] = [position.mine for position in classes]
        columns["theirs"] = [position.theirs for position in classes]
    answers = {
        "lines_left": [lines_left(position) for position in classes],
        "escape_chances": [0 if is_lost(p) else escape_chance(p) for p in classes],
        "lines_to_count": [0 if is_drawn(p) else lines_to_count(p) for p in classes],
    }
    columns |= {name: spell(values) if is_packed else values for name, values in answers.items()}
    if points == USUAL_SIZE:
        columns["puzzles"] = [(*each.position, each.grade, each.idea) for each in all_puzzles()]
    compact = json.JSONEncoder(separators=(",", ":")).encode
    return "".join(f"{name} {compact(values)}\n" for name, values in columns.items())
