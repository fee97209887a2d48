"""What each rival says. A remark fits beside its face; its tip comes after it has won a match."""

from typing import NamedTuple

from sim.messages import N_


class Voice(NamedTuple):
    greeting: str
    gloat: str
    wince: str
    tip: str = ""


VOICES = {
    "snail": Voice(
        N_("There is no hurry."),
        N_("Oh! Am I ahead?"),
        N_("I want my shell."),
        N_(
            "I often draw without looking. "
            "Never close a triangle while you have a safe line, and I will trip first."
        ),
    ),
    "squirrel": Voice(
        N_("Quick, let's play!"),
        N_("This one's in the bag!"),
        N_("Oh, nuts!"),
        N_(
            "I gobble up the lines that only I can draw. "
            "Save yours, and first take those that are safe for us both."
        ),
    ),
    "spider": Voice(
        N_("Do come in."),
        N_("Are you stuck?"),
        N_("You tore my web!"),
        N_(
            "I spin from my busiest point until I am tangled. "
            "Leave me to it, and draw where I have the fewest lines."
        ),
    ),
    "puppy": Voice(
        N_("Play with me!"),
        N_("Look at my tail go!"),
        N_("Was I a bad dog?"),
        N_(
            "I run to wherever your lines meet. "
            "Get there first, with a line that is safe for us both."
        ),
    ),
    "hedgehog": Voice(
        N_("Don't come too close."),
        N_("Did that prickle?"),
        N_("I'm curling up."),
        N_(
            "I hide as far from your lines as I can. "
            "Keep away from mine too, and I run out of room first."
        ),
    ),
    "paintpot": Voice(
        N_("Let's make a mess!"),
        N_("It's a masterpiece!"),
        N_("I'm running dry."),
        N_(
            "I love to finish a triangle that has both our colours. "
            "Finish those yourself, before I can."
        ),
    ),
    "magpie": Voice(
        N_("What lovely lines!"),
        N_("Finders keepers!"),
        N_("Give that back!"),
        N_(
            "Of the lines that are safe for us both, I steal the one that leaves you the most "
            "safe lines. Draw it first."
        ),
    ),
    "elephant": Voice(N_("I never forget."), N_("I'll remember this."), N_("Well, that is new.")),
    "octopus": Voice(
        N_("I have arms to spare."),
        N_("I've got you now!"),
        N_("I'm all in knots."),
        N_(
            "I reach for the points where I have the fewest lines. "
            "Draw there first, if the line is safe for us both."
        ),
    ),
    "dragon": Voice(
        N_("Who wakes me?"),
        N_("Is it warm in here?"),
        N_("Hands off my gold!"),
        N_(
            "I hoard: I draw the line that leaves me the most safe lines. "
            "Find it, and draw it first if you safely can."
        ),
    ),
}
