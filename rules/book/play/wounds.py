"""Damage and healing, through the pools that protect and overflow, and who is out."""

from rules.book.play.state import Fight, Fighter
from rules.book.play.telling import Play, looking
from rules.book.pools import Pool
from rules.core.phrases import Phrase, say


def health(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    pool = fight.values.book.health
    return pool.left(fighter), pool.full(fighter)


def about_pool(key: str, fighter: Fighter, pool: Pool, amount: int, **more: str) -> Phrase:
    """A hidden fighter's amounts would tell of their sheet, so there they are left out."""
    return say(key, who=fighter.id, pool=pool.key, amount=-1 if fighter.hidden else amount, **more)


def wound(at: Play, fighter: Fighter, pool: Pool, amount: int, *, pierces: bool) -> None:
    for shield in () if pierces else pool.shields:
        if taken := -shield.change(fighter, -min(amount, max(0, shield.left(fighter)))):
            at.tell(about_pool("book-absorbs", fighter, shield, taken))
            at.state.last_hit, amount = at.state.round, amount - taken
    while amount:
        taken = -pool.change(fighter, -amount)
        at.state.last_hit = at.state.round if taken else at.state.last_hit
        if taken and pool.vital and not pool.is_health and at.state.options.first_blood:
            at.fight.put_out(fighter, "bloodied")
        if pool.overflow is None or taken == amount:
            break
        pool, amount = pool.overflow, amount - taken
        at.tell(about_pool("book-overflows", fighter, pool, amount))
    look_at(at.fight, fighter)


def hurt(fight: Fight, fighter: Fighter, amount: int) -> None:
    """A Fato's damage or healing, and old wounds, go straight to health."""
    pool = fight.values.book.health
    rest = amount + pool.change(fighter, -amount)
    if rest > 0 and pool.overflow:
        with Play(fight, fighter) as at:
            at.tell(about_pool("book-overflows", fighter, pool.overflow, rest))
            wound(at, fighter, pool.overflow, rest, pierces=True)
    if fight.state.round:
        look_at(fight, fighter)


def change_pool(fight: Fight, fighter: Fighter, key: str, amount: int) -> None:
    """At a Fato's word, as far as the pool goes. Nothing overflows."""
    pool = fight.values.book.pools[key]
    change = pool.change(fighter, amount)
    fight.tell(about_pool("book-regains" if amount > 0 else "book-loses", fighter, pool, abs(change)))
    look_at(fight, fighter)


def look_at(fight: Fight, fighter: Fighter) -> None:
    """Puts them out if a vital pool is empty, or the file's own ending says so."""
    book = fight.values.book
    is_beaten = book.out is not None and looking(fight, fighter).holds(book.out)
    if is_beaten or _is_drained(fight, fighter):
        fight.put_out(fighter, "defeated")
    fight.state.effort += book.out.node.steps if book.out else 0


def _is_drained(fight: Fight, fighter: Fighter) -> bool:
    """A pool that a sheet lacks altogether is not empty."""
    return any(pool.vital and pool.left(fighter) <= 0 < pool.full(fighter) for pool in fight.values.book.pools.values())


def regain(at: Play, fighter: Fighter) -> None:
    for pool in at.book.pools.values():
        if pool.regain and at.state.round % pool.every == 0:
            change = pool.change(fighter, at.amount(pool.regain, "regain", low=-pool.full(fighter)) * _counts(at, pool))
            if change:
                at.tell(about_pool("book-regains" if change > 0 else "book-loses", fighter, pool, abs(change)))
            at.settle()


def _counts(at: Play, pool: Pool) -> bool:
    """In training, nobody's health goes up or down."""
    return not (pool.is_health and at.state.options.training)
