"""A duel loaded with its rules, as one caller finds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import BEFORE, UNDER_WAY, Duel, Result, Seat
from bot.model.settings import Settings
from rules.core.events import Strike
from rules.core.fields import fighter_choice
from rules.core.moves import Decision
from rules.core.reading import Reader
from rules.core.referee import Referee, State


class LoadedDuel:
    """What can be asked of a duel, whether it is held in a `Snapshot` or in a transaction."""

    duel: Duel
    settings: Settings
    referee: Referee
    #: None when the bot acts by itself.
    by: Caller | None
    #: The names of the fighters and of the Fato's own conditions, by id.
    names: dict[str, str]
    #: The rules' state, once the fight has started.
    fight: State | None

    @property
    def caller(self) -> Caller:
        assert self.by is not None
        return self.by

    @property
    def language(self) -> str:
        return self.settings.language or self.duel.language

    @property
    def reader(self) -> Reader:
        fighters = {seat.id: seat.name for seat in self.duel.seats.values()}
        return Reader(self.referee.ruleset.folder, self.referee.values.labels, fighters)

    @property
    def started(self) -> bool:
        return self.fight is not None

    @property
    def state(self) -> State:
        if self.fight is None:
            refuse("duel-not-started" if self.duel.status in BEFORE else "challenge-is-closed")
        return self.fight

    @property
    def shown(self) -> State:
        """The fight as players know it: without the outcomes that wait for the end of the round."""
        curtain = self.duel.curtain
        return self.referee.load(bytes(curtain.state), curtain.state_version) if curtain else self.state

    @property
    def held(self) -> Strike | None:
        """The outcome that waits for the Fato."""
        if self.duel.changed:
            return self.duel.changed.strike
        return self.state.strike if self.started else None

    @cached_property
    def pending(self) -> Sequence[Decision]:
        return self.referee.pending(self.state) if self.started and not self.duel.changed else ()

    def decision(self, fighter: str) -> Decision | None:
        return next((each for each in self.pending if each.fighter == fighter), None)

    def seat_named(self, typed: str) -> Seat:
        """The fighter with this name or id."""
        if not self.duel.seats:
            refuse("nothing-to-choose")
        return self.duel.seats[str(self.reader.value(fighter_choice("target", tuple(self.duel.seats)), typed))]

    def in_fight(self) -> list[Seat]:
        """The fighters who are not out, nor waiting for their entrance to be resolved again."""
        standing = {each.id for each in self.state.standing()} if self.started else self.duel.seats
        return [seat for seat in self.duel.seats.values() if seat.id in standing]

    def seemingly_in_fight(self) -> list[Seat]:
        """As players know it: with those who fell to an outcome that waits for the end of the round."""
        standing = {seat.id for seat in self.in_fight()}
        if self.duel.curtain:
            fallen = {key for key, each in self.state.fighters.items() if each.out in ("defeated", "bloodied")}
            standing |= fallen & {each.id for each in self.shown.standing()}
        return [seat for seat in self.duel.seats.values() if seat.id in standing]

    def orphans(self) -> list[Seat]:
        """Those still in the fight whose player's data was erased, as after an undo."""
        return [seat for seat in self.in_fight() if seat.user is None and not seat.npc]

    def must_be_under_way(self) -> None:
        if self.duel.status not in UNDER_WAY:
            refuse("duel-is-over" if self.state.ending else "duel-not-started")

    def must_be_in_sight(self) -> None:
        """Refuses a duel in another channel, which may be private, to all but those in it, Fati and staff."""
        caller, settings = self.caller, self.settings
        concerned = caller.user in self.duel.people or settings.is_fato(caller) or settings.is_staff(caller)
        if caller.channel != self.duel.channel and not concerned:
            refuse("duel-is-elsewhere")

    def my_seats(self) -> list[Seat]:
        return self.duel.seats_of(self.caller.user) or refuse("not-your-duel")

    @property
    def result(self) -> Result | None:
        if self.duel.ending is None:
            return None
        damage = {each.id: each.damage for each in self.state.fighters.values()}
        return Result(self.duel.ending, self.duel.winners, damage)


@dataclass(frozen=True)
class Snapshot(LoadedDuel):
    """A duel for reading only, as cards and forms get it. Its `duel` is a read-only copy."""

    duel: Duel
    settings: Settings
    referee: Referee
    by: Caller | None
    names: dict[str, str]
    fight: State | None
