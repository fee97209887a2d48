"""What the grades of puzzles are called."""

from sim.messages import N_

GRADES = {1: N_("Warm-up"), 2: N_("Gentle"), 3: N_("Tricky"), 4: N_("Tough"), 5: N_("Fiendish")}
