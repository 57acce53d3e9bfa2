"""Wounds that last from one duel to the next, and healing them."""

from tests.stateful.catalogue import action, invariant

WOUNDS = "json_extract(CAST(data AS TEXT), '$.wounds')"


def wounds_last(scene):
    return scene.server in scene.world.notes["wounds last"]


def wounded(scene):
    """The owner and the name of each wounded character that is not fighting."""
    return wounds_last(scene) and scene.world.sql(
        f"SELECT owner, json_extract(CAST(data AS TEXT), '$.name') FROM characters WHERE guild = ? AND {WOUNDS} > 0 "
        "AND id NOT IN (SELECT busy FROM parts WHERE busy IS NOT NULL)",
        scene.server.id,
    )


def can_wound(scene):
    counts = scene.status == "running" and not (scene.duel.sparring or scene.seen.state.options.training)
    return wounds_last(scene) and counts and scene.players()


@action(when=lambda scene: not wounds_last(scene), weight=3)
async def make_wounds_last(scene):
    await scene.do(scene.table.admin, "setup options", wounds=True)
    scene.world.notes["wounds last"][scene.server] = True


@action(when=can_wound, after="make_wounds_last accept end", weight=0.5)
async def yield_wounded(scene):
    who = scene.player()
    name = next(seat.name for seat in scene.in_fight() if seat.user == who.id)
    await scene.rule("condition", what="damage", fighter=name, value="3")
    await scene.do(who, "duel surrender", may_refuse=True)


@action(when=wounded, after="yield_wounded")
async def heal(scene):
    owner, name = scene.random.choice(wounded(scene))
    amount = scene.random.choice([None, 1])
    await scene.do(scene.table.staff, "character heal", player=scene.person(owner), name=name, amount=amount)


@invariant
def a_character_leaves_its_duel_with_the_wounds_that_it_had_there(world):
    """The first time that the duel ends. A reopened one adds only the difference."""
    world.met["lasting wounds"] += 0
    for server, before, (seen, records, _) in world.changes:
        duel, endings = seen.duel, sum(each.entry.kind == "closed" for each in records)
        first_end = before and before.seen.duel.status != duel.status == "ended" and endings == 1
        if not first_end or server not in world.notes["wounds last"] or duel.sparring or seen.state.options.training:
            continue
        if duel.terms.options.get("no_wounds"):
            continue
        for seat in (each for each in duel.seats.values() if each.character and each.id in seen.state.fighters):
            due = seat.wounds if duel.ending.reason == "annulled" else seen.state.fighters[seat.id].damage
            due = min(due, seen.referee.full_health(seat.sheet) - 1)
            assert world.sql(f"SELECT coalesce({WOUNDS}, 0) FROM characters WHERE id = ?", seat.character) == [(due,)]
            world.met["lasting wounds"] += bool(due)
