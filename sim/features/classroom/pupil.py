"""A pupil's place in a room: waiting, and then each round's game."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.events import Event, Heard, IdentityMade, Opened, Pressed, Refreshed, Voice
from sim.app.notices import Notice
from sim.app.requests import Cue, Go, Switch
from sim.app.rooms import NewerMessageError, Status, continued
from sim.app.screen import Change, Screen, World
from sim.app.subscriptions import (
    Clearing,
    Listening,
    NewIdentity,
    RelaySearch,
    Room,
    Saying,
    Subscription,
)
from sim.engine import MEDIUM, Game, Opponent, Side
from sim.features.classroom import CLASS, JOIN
from sim.features.classroom.protocol import (
    CODE_LENGTH,
    Claim,
    bulletin_in,
    claim_in,
    claim_text,
    code_in,
)
from sim.features.classroom.saved import SEAT, Bulletin, Seat, Table
from sim.messages import N_
from sim.rounds.mode import Mode, cue_for
from sim.rounds.round import Round
from sim.ui.actions import Action, Aid
from sim.ui.addresses import HOME


class JoinAction(Action):
    JOIN = "join"


class Joining(Screen):
    """Where a room's code is typed."""

    address, parent = JOIN.address(), HOME.address()
    comes_by_link = True

    def update(self, event: Event, world: World) -> Change:
        if not (isinstance(event, Pressed) and event.action == JoinAction.JOIN):
            return Change()
        if code := code_in(event.value.rpartition("/")[2]):
            return Change(request=Go(CLASS.address(code)))
        return Change(
            notice=Notice(N_("A code has ten letters and digits. Check it, and try again."))
        )


@dataclass(frozen=True)
class Pupil(Mode):
    """The save holds the seat, and this screen mirrors it."""

    code: str
    seat: Seat | None = None
    status: Status = Status.SEEKING
    bulletin: Bulletin | None = None
    partners: Voice | None = None  # their latest
    is_outdated: bool = False

    comes_by_link = True
    is_under_way = False
    parent = HOME.address()

    @classmethod
    def at(cls, world: World, code: str) -> Pupil:
        return cls(Round.start(None, 0), code)._as_saved(world.profile[SEAT])

    @property
    def address(self) -> str:
        return CLASS.address(self.code)

    @property
    def place(self) -> int | None:
        pupils = self.bulletin.pupils if self.bulletin else ()
        return (
            pupils.index(self.seat.me.name) if self.seat and self.seat.me.name in pupils else None
        )

    @property
    def is_in(self) -> bool:
        bulletin = self.bulletin
        return bulletin is not None and self.place in bulletin.places and not bulletin.is_ended

    @property
    def table(self) -> Table | None:
        """Where they play this round, unless the computer has taken their side."""
        place = self.place
        if not (
            self.bulletin and self.seat and self.is_in and self.seat.round == self.bulletin.round
        ):
            return None
        own = (
            each
            for each in self.bulletin.tables
            if place is not None and each.side_of(place) not in (None, each.stand_in)
        )
        return next(own, None)

    @property
    def partner(self) -> int | None:
        table, side = self.table, self.round.player
        return table.place_of(side.other) if table and side and not table.stand_in else None

    @property
    def is_paused(self) -> bool:
        return self.bulletin is not None and self.bulletin.is_paused

    @property
    def opponent(self) -> Opponent | None:
        return MEDIUM if self.table and self.table.stand_in and not self.is_paused else None

    @property
    def awaits_player(self) -> bool:
        return self.table is not None and not self.is_paused and super().awaits_player

    def subscriptions(self) -> list[Subscription]:
        seat, bulletin = self.seat, self.bulletin
        if not self.status.has_broker:
            return [RelaySearch()] if self.status is Status.SEEKING else []
        if seat is None:
            return [NewIdentity(CODE_LENGTH)]
        room: list[Subscription] = [Room(self.code, seat.me.key), Listening(self.code)]
        if bulletin and self.partner is not None:
            room.append(Listening(bulletin.pupils[self.partner]))
        if self.place is not None and not self.is_in and self.status is Status.OPEN:
            room.append(Clearing(seat.me.name))
        said = Saying(claim_text(Claim(seat.round, seat.game)), is_kept=self.is_in)
        return [*room, said, *super().subscriptions()]

    def update(self, event: Event, world: World) -> Change:
        match event:
            case Opened():
                return Change(replace(self, status=Status.SEEKING, partners=None))
            case Refreshed():
                return Change(self._as_saved(world.profile[SEAT]))
            case IdentityMade(me) if me and not self.seat:
                return self._keeping(Seat(self.code, me, 0, Game()), world)
            case Heard(voices) if self.seat:
                return self._hear(voices, self.seat, world)
            case Pressed(Aid.UNDO) if self.is_mid_turn:
                return self.play(self.round.undone(), world)
        if (status := self.status.after(event)) is not self.status:
            return Change(replace(self, status=status), gesture=world.gesture)
        return super().update(event, world)

    def play(self, round_: Round, world: World) -> Change:
        if self.seat is None:
            return Change()
        change = self._keeping(self.seat._replace(game=round_.game), world)
        return change._replace(request=cue_for(self.round, round_))

    def again(self, world: World) -> Change:
        """Only the teacher starts a round."""
        return Change()

    def _hear(self, voices: tuple[Voice, ...], seat: Seat, world: World) -> Change:
        pupil = self
        for voice in voices:
            try:
                pupil = pupil._after(voice, pupil.seat or seat)
            except NewerMessageError:
                if voice.author == self.code:
                    return Change(replace(pupil, is_outdated=True), request=Switch.SEEK_UPDATE)
        change = pupil._keeping(pupil.seat or seat, world)
        if pupil.round.game == self.round.game:
            return change._replace(gesture=world.gesture)
        return change._replace(
            request=cue_for(self.round, pupil.round) if pupil.round.game.lines else Cue.PICK
        )

    def _after(self, voice: Voice, seat: Seat) -> Pupil:
        if voice.author == self.code:
            bulletin = bulletin_in(voice.text)
            if bulletin is None or bulletin.round < seat.round:
                return self
            if bulletin.round > seat.round:
                seat = seat._replace(round=bulletin.round, game=Game(rules=bulletin.rules))
            return replace(self, bulletin=bulletin)._as_saved(seat)
        claim, side, place = claim_in(voice.text), self.round.player, self.partner
        if (
            not (claim and side and self.bulletin)
            or place is None
            or voice.author != self.bulletin.pupils[place]
        ):
            return self
        game = (
            continued(seat.game, claim.game, side.other) if claim.round == seat.round else seat.game
        )
        return replace(self, partners=voice)._as_saved(seat._replace(game=game))

    def _keeping(self, seat: Seat, world: World) -> Change:
        return Change(self._as_saved(seat), world.profile.updated(SEAT, seat))

    def _as_saved(self, seat: Seat | None) -> Pupil:
        seat = seat if seat and seat.code == self.code else self.seat
        if seat is None:
            return self
        pupil = replace(self, seat=seat)
        side = pupil.table.side_of(pupil.place or 0) if pupil.table else None
        round_ = Round.start(
            side or Side.FIRST, seat.round * 1000 + (pupil.place or 0), Game(rules=seat.game.rules)
        )
        return replace(pupil, round=replace(round_, game=seat.game))
