"""A drawing as a small picture that takes no input, for tiles, lists, help and paper."""

from sim.engine import Side
from sim.ui.drawing import Drawing
from sim.ui.markup import Html, flag, join, tag
from sim.ui.shapes import outline, stroke


def still(
    drawing: Drawing, *, label: str | None = None, look: str = "plain", in_detail: bool = False
) -> Html:
    """Without a label it is decoration. It has classes where the live board has `data-` marks.

    In detail, the points have letters.
    """
    shape = drawing.shape

    def path(line: str) -> Html:
        classes = [drawing.owners.get(line, "free"), *drawing.line_marks.get(line, "").split()]
        is_hollow = drawing.owners.get(line) is Side.SECOND
        core = tag("path.core", d=stroke(shape, line)) if is_hollow else None
        return join(tag(".".join(["path", *classes]), d=stroke(shape, line)), core)

    triangles = [
        tag(f"path.filled.{side}", d=outline(shape, corners))
        for corners, side in drawing.triangles.items()
    ]
    dots = [tag("circle", cx=round(x), cy=round(y), r=15) for x, y in shape.spots.values()]
    letters = (
        tag("text", point, x=round(x), y=round(y) + 6) for point, (x, y) in shape.spots.items()
    )
    return tag(
        f"svg.still.{look}",
        triangles,
        map(path, sorted(shape.lines, key=lambda line: line in drawing.owners)),
        dots,
        letters if in_detail else None,
        viewBox="-140 -140 280 280",
        role=label and "img",
        aria_label=label,
        aria_hidden=flag(not label),
    )
