"""Every look: its pen, its paper, its points and its title. looks.css has the colours."""

from sim.features.shop import dots, papers, pens
from sim.messages import N_
from sim.ui.shapes import PLAIN, Look

TITLES = {
    PLAIN: N_("Plain"),
    Look("squared", pens.ruler, papers.squared, dots.SQUARE): N_("Squared paper"),
    Look("ballpoint", pens.ballpoint, papers.ruled, dots.SCRAWL): N_("Ballpoint"),
    Look("crayon", pens.crayon, papers.doodled, dots.FLOWER): N_("Wax crayon"),
    Look("chalk", pens.chalk, papers.slate, dots.DAB): N_("Chalk on slate"),
    Look("fountain", pens.fountain, papers.laid, dots.SEAL): N_("Fountain pen"),
    Look("metro", pens.railway, papers.city): N_("Metro map"),
    Look("thread", pens.needle, papers.linen, dots.BUTTON): N_("Embroidery"),
    Look("brush", pens.brush, papers.mountains, dots.BLOT): N_("Ink brush"),
    Look("circuit", pens.track, papers.circuit, dots.PAD): N_("Circuit board"),
    Look("neon", pens.tube, papers.bricks, dots.LOZENGE): N_("Neon sign"),
    Look("stars", pens.starlight, papers.sky, dots.STAR): N_("Star chart"),
    Look("cobweb", pens.silk, papers.cobwebs, dots.DROP): N_("Cobweb"),
    Look("splash", pens.wet_paint, papers.splashed, dots.SPLAT): N_("Wet paint"),
    Look("gilt", pens.chain, papers.rosette, dots.GEM): N_("Gold and jewels"),
}
LOOKS = {look.name: look for look in TITLES}
