"""The geometry of the usual board."""

from sim.ui.geometry import polygon

HEXAGON = polygon(6)
SPOTS, REACH, VIEW = HEXAGON.spots, HEXAGON.reach, HEXAGON.view
point_at, spot_on_board = HEXAGON.point_at, HEXAGON.spot_on_board
