"""A measurement beside its target."""

from collections.abc import Sequence
from statistics import quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    limit: float | None  # None if it is only there to explain the others
    unit: str
    detail: str = ""

    @property
    def is_missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        target = "" if self.limit is None else f"at most {self.limit:g}{self.unit}"
        verdict = " MISSED" * self.is_missed
        return f"| {self.name} | {self.value:.3g}{self.unit} | {target}{verdict} | {self.detail} |"


def middle(runs: Sequence[Figure]) -> Figure:
    """The median run. Of an even number, the worse of the two in the middle."""
    ordered = sorted(runs, key=lambda figure: figure.value)
    figure = ordered[len(runs) // 2]
    if ordered[0].value == ordered[-1].value:
        return figure
    spread = f"runs gave {ordered[0].value:.3g} to {ordered[-1].value:.3g}"
    return figure._replace(detail="; ".join(filter(None, (figure.detail, spread))))


def percentile_95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]
