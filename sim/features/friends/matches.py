"""Which remembered game a link belongs to, and keeping the list of them up to date."""

from dataclasses import replace
from zlib import crc32

from sim.app.links import Link
from sim.engine import Game
from sim.features.friends.saved import MATCHES, MOST_MATCHES, Match, Matches
from sim.save.profile import Profile


def match_for(link: Link, matches: Matches) -> Match | None:
    """The game that a link is a step of, or that it has overtaken.

    A friend's line that fits none starts a game of its own: one link may have gone to two friends.
    """
    game = link.game
    if not (link.tag or game.lines):
        return None  # a new game
    on_board = [each for each in matches if each.game.points == game.points]
    same_tag = [each for each in on_board if each.tag == link.tag]
    earlier = [each for each in same_tag if leads_to(each.game, game)]
    later = [each for each in same_tag if leads_to(game, each.game)]
    taken_back = [each for each in same_tag if link.tag and each.seat is not game.side_to_move]
    # An older release leaves the tag out of its reply.
    answered = [each for each in on_board if not link.tag and _is_answered(each, game)]
    earlier.sort(key=lambda each: -len(each.game.lines))
    return next(iter(earlier + later + taken_back + answered), None)


def as_it_stands(match: Match, matches: Matches) -> Match | None:
    """The same game after any lines drawn or undone since, and never another with its tag."""
    found = match_for(match.link, matches)
    if found and (leads_to(match.game, found.game) or leads_to(found.game, match.game)):
        return found
    return None


def leads_to(earlier: Game, later: Game) -> bool:
    """A game leads to itself too."""
    return later.lines[: len(earlier.lines)] == earlier.lines


def new_tag(number: int) -> str:
    return f"{number:x}"


def rematch_tag(link: Link) -> str:
    """The same for both friends, so that if both ask for a rematch they meet in one game."""
    return new_tag(crc32(f"{link.tag} {link.game}".encode()))


def name_from_before(tag: str, matches: Matches) -> str:
    """The friend's name, if this tag is that of a rematch with them."""
    known = (each for each in matches if each.game.is_over and rematch_tag(each.link) == tag)
    return next((each.name for each in known), "")


def naming_the_rematch(match: Match, profile: Profile) -> Profile:
    """A rematch that was begun before this game's end was saved could not find the name."""
    tag = rematch_tag(match.link)
    rematch = next((each for each in profile[MATCHES] if each.tag == tag and not each.name), None)
    return renaming(rematch, match.name, profile) if rematch else profile


def remembering(match: Match, profile: Profile, *, instead_of: Match | None) -> Profile:
    matches = [match, *forgetting(instead_of, profile)[MATCHES]]
    if len(matches) > MOST_MATCHES:
        finished = [each for each in matches[1:] if each.game.is_over]
        matches.remove((finished or matches)[-1])
    return profile.updated(MATCHES, tuple(matches))


def forgetting(match: Match | None, profile: Profile) -> Profile:
    return profile.updated(MATCHES, tuple(each for each in profile[MATCHES] if each != match))


def renaming(match: Match, name: str, profile: Profile) -> Profile:
    renamed = (replace(each, name=name) if each == match else each for each in profile[MATCHES])
    return profile.updated(MATCHES, tuple(renamed))


def _is_answered(match: Match, game: Game) -> bool:
    return (
        bool(match.game.lines) and not match.is_players_turn and game.lines[:-1] == match.game.lines
    )
