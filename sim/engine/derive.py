"""Runs every search of one set of rules, and writes the results as a table."""

from sim.engine.proof import lines_to_count
from sim.engine.puzzles import find_puzzles
from sim.engine.rules import SIX, Rules
from sim.engine.solver import Solver
from sim.engine.table import Columns, table_text
from sim.engine.traps import escape_chance


def derive_table(rules: Rules) -> str:
    solver = Solver(rules)
    score, is_counted = solver.score, rules.can_be_counted
    puzzles = find_puzzles(solver) if rules == SIX else []
    columns: Columns = {
        "scores": solver.score,
        "escape_chances": lambda each: escape_chance(each, solver) if score(each) >= 0 else 0,
        "lines_to_count": lambda each: score(each) * is_counted and lines_to_count(each, solver),
    }
    return table_text(solver.classes(), columns, [(*p.position, p.grade, p.idea) for p in puzzles])
