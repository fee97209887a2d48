"""The solver that the public functions share on six points, and every class there."""

from functools import cache

from sim.engine import SIX
from sim.engine.solver import solver_for
from sim.engine.symmetry import class_of

SOLVER = solver_for(SIX)


@cache
def all_classes():
    return sorted(map(class_of, SOLVER.classes()), key=lambda each: (-each.free.bit_count(), each))
