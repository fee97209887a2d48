from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.links import Link, read_link
from sim.app.requests import Go, Share
from sim.app.screen import Change, Screen, World
from sim.engine import Game, Side
from sim.features.friends import LINK, new_game
from sim.features.friends.matches import (
    forgetting,
    leads_to,
    match_for,
    name_from_before,
    naming_the_rematch,
    new_tag,
    rematch_tag,
    remembering,
)
from sim.features.friends.saved import MATCHES, Match
from sim.features.review import REVIEW
from sim.messages import _
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import BROKEN


@dataclass(frozen=True)
class ByLink(Mode):
    """Each visit is a round of one line."""

    tag: str

    route = LINK
    on_any_board = True
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen:
        return cls.of(read_link(path or ["0"], world.points), world)

    @classmethod
    def of(cls, link: Link, world: World) -> ByLink | OldLink:
        game, match = link.game, match_for(link, world.profile[MATCHES])
        if match and not leads_to(match.game, game):
            return OldLink(link, match, new_tag(world.seed))
        seat = match.seat if match else link.player or game.side_to_move
        tag = match.tag if match else link.tag
        if seat is game.side_to_move or not game.lines:
            return cls(Round.start(seat, world.seed, game), tag)
        return cls(Round.start(seat, world.seed, game.up_to(-1)).after(game.lines[-1]), tag)

    @property
    def link(self) -> Link:
        return Link(self.round.game, self.round.player, tag=self.tag)

    @property
    def address(self) -> str:
        """With the player's seat, so that a reload finds it even if nothing could be saved."""
        return self.link.address(LINK)

    @property
    def address_to_share(self) -> str:
        return address_for_friend(self.link)

    @property
    def against(self) -> str:
        return "friend"

    @property
    def seat(self) -> Side:
        return self.round.player or Side.FIRST

    @property
    def is_under_way(self) -> bool:
        return False  # its address holds all of it

    @property
    def has_news_to_send(self) -> bool:
        return not self.round.is_players_turn

    def match(self, profile: Profile) -> Match | None:
        return match_for(self.link, profile[MATCHES])

    def price(self, aid: Aid) -> int | None:
        is_friends_last_line = self.is_over and not self.has_news_to_send
        return 0 if aid is Aid.UNDO and not is_friends_last_line else None

    def follow(self, world: World) -> Screen:
        fresh = ByLink.of(self.link, world)
        return self if fresh.address == self.address and type(fresh) is ByLink else fresh

    def arrive(self, world: World) -> Change:
        return Change(profile=self._with_reply(world))

    def _with_reply(self, world: World) -> Profile:
        """The friend's line, in a game that is remembered."""
        match, game = self.match(world.profile), self.round.game
        if not match or self.has_news_to_send or len(game.lines) <= len(match.game.lines):
            return world.profile
        if not leads_to(match.game, game):
            return world.profile
        heard = replace(match, game=game, day=world.today)
        profile = remembering(heard, self.reported(game, 1, world), instead_of=match)
        return naming_the_rematch(heard, profile)

    def draw(self, line: str, world: World) -> Change:
        is_new = not (self.tag or self.round.game.lines)
        tagged = replace(self, tag=new_tag(self.round.seed)) if is_new else self
        return tagged._remembered(Mode.draw(tagged, line, world), world)

    def again(self, world: World) -> Change:
        """A rematch, in the other colour."""
        profile, match = self._with_reply(world), self.match(world.profile)
        link = Link(Game(points=self.points), self.seat.other, tag=rematch_tag(self.link))
        known = match_for(link, profile[MATCHES])
        if known is None:
            name = match.name if match else ""
            known = Match(link.game, self.seat.other, link.tag, world.today, name)
            profile = remembering(known, profile, instead_of=None)
        return Change(profile=profile, request=Go(known.link.address(LINK)))

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "share" and self.has_news_to_send:
            return Change(request=message_for_friend(self.link))
        if action == "review" and self.is_over:
            review = Link(self.round.game, self.seat).address(REVIEW)
            return Change(profile=self._with_reply(world), request=Go(review))
        change = super().press(action, value, world)
        return self._remembered(change, world) if action == Aid.UNDO else change

    def _remembered(self, change: Change, world: World) -> Change:
        """A step of the player's, with the list brought up to date."""
        after, match = change.screen, self.match(world.profile)
        if not isinstance(after, ByLink) or change.profile is None:
            return change
        name = match.name if match else name_from_before(self.tag, world.profile[MATCHES])
        if not (after.round.game.lines_of(self.seat) or name):
            return change._replace(profile=forgetting(match, change.profile))
        kept = Match(after.round.game, self.seat, self.tag, world.today, name)
        return change._replace(profile=remembering(kept, change.profile, instead_of=match))


def address_for_friend(link: Link) -> str:
    if not (link.game.lines or link.tag):
        return new_game(link.game.points)
    return link._replace(player=None).address(LINK)


def message_for_friend(link: Link) -> Share:
    game = link.game
    if game.is_over:
        text = _("You won our game of Sim.") if game.winner else _("Our game of Sim is drawn.")
    else:
        text = _("Your turn in our game of Sim.") if game.lines else _("A rematch? You go first.")
    return Share(text, address_for_friend(link))


@dataclass(frozen=True)
class OldLink(Screen):
    """A link of a game that has moved on since."""

    link: Link
    match: Match
    spare_tag: str  # in case it is another friend's, and only happens to have the same lines

    route = LINK
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> None:
        """`ByLink` reads the address."""

    @property
    def address(self) -> str:
        return self.link.address(LINK)

    @property
    def points(self) -> int:
        return self.link.game.points

    def follow(self, world: World) -> Screen:
        fresh = ByLink.of(self.link, world)
        return self if isinstance(fresh, OldLink) and fresh.match == self.match else fresh


@dataclass(frozen=True)
class BrokenLink(Screen):
    cause: str

    route = BROKEN
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> BrokenLink:
        return cls(*path)

    @property
    def address(self) -> str:
        return ""
