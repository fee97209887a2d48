"""How the page speaks of lines, sides and numbers."""

from functools import cache

from sim.engine import Game, Kind, Line, Side

Names = dict[Side, str]

COLOURS: Names = {Side.FIRST: "Red", Side.SECOND: "Blue"}


def names_for(player: Side | None, opponent: str = "Computer") -> Names:
    return {player: "You", player.other: opponent} if player else COLOURS


def count_of(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def line_name(line: Line) -> str:
    # The word joiners keep the name from breaking at its dash.
    return "\N{WORD JOINER}\N{EN DASH}\N{WORD JOINER}".join(line)


@cache
def spoken(line: Line) -> str:
    return " to ".join(line)


def possessive(name: str) -> str:
    return "Your" if name == "You" else f"{name}'s"


def kind_name(kind: Kind) -> str:
    owner = {Kind.FIRST_RESERVE: Side.FIRST, Kind.SECOND_RESERVE: Side.SECOND}.get(kind)
    return f"{COLOURS[owner].lower()}'s reserve" if owner else str(kind)


def closed_triangles(game: Game, *, letters: bool) -> str:
    if not letters:
        return "a triangle" if len(game.losing_triangles) == 1 else "more than one triangle"
    corners = ["".join(sorted({*"".join(triangle)})) for triangle in game.losing_triangles]
    return ("triangle " if len(corners) == 1 else "triangles ") + " and ".join(corners)


def last_line(game: Game, names: Names, *, letters: bool = True) -> str:
    if not game.lines:
        return ""
    closing = f", closing {closed_triangles(game, letters=letters)}" if game.is_over else ""
    return f"{names[game.side_to_move.other]} drew {spoken(game.lines[-1])}{closing}."


def position_text(game: Game, names: Names) -> str:
    groups = {f"{possessive(names[side])} lines": game.lines_of(side) for side in Side}
    groups["Free lines"] = game.free_lines()
    return " ".join(
        f"{label}: {', '.join(map(spoken, sorted(lines))) or 'none'}."
        for label, lines in groups.items()
    )
