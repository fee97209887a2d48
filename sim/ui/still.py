"""A drawing as a small picture that takes no input, for tiles, lists and help."""

from sim.ui.drawing import Drawing
from sim.ui.markup import Html, flag, tag
from sim.ui.shapes import outline, stroke


def still(drawing: Drawing, *, label: str | None = None, look: str = "plain") -> Html:
    """Without a label it is decoration. It has classes where the live board has `data-` marks."""
    shape = drawing.shape

    def path(line: str) -> Html:
        classes = [drawing.owners.get(line, "free"), *drawing.line_marks.get(line, "").split()]
        return tag(".".join(["path", *classes]), d=stroke(shape, line))

    triangles = [
        tag(f"path.filled.{side}", d=outline(shape, corners))
        for corners, side in drawing.triangles.items()
    ]
    dots = [tag("circle", cx=round(x), cy=round(y), r=15) for x, y in shape.spots.values()]
    return tag(
        f"svg.still.{look}",
        triangles,
        map(path, sorted(shape.lines, key=lambda line: line in drawing.owners)),
        dots,
        viewBox="-140 -140 280 280",
        role=label and "img",
        aria_label=label,
        aria_hidden=flag(not label),
    )
