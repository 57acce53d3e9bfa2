"""Joining a fight, by the players' consent or the Fato's word."""

from tests.stateful.catalogue import action
from tests.stateful.situations import under_way


def outsiders(scene):
    inside = {seat.user for seat in (*scene.duel.seats.values(), *(each.seat for each in scene.duel.requests))}
    return [each for each in scene.server.players if each.id not in inside]


def has_room(scene):
    is_open = under_way(scene) or scene.status in ("challenge", "staging")
    return is_open and not scene.duel.sparring and bool(outsiders(scene))


def asked(scene):
    return scene.status in ("challenge", "staging", "running", "frozen") and bool(scene.duel.requests)


def any_side(scene):
    return scene.random.choice(["alone", *(seat.name for seat in scene.in_fight())])


def someone_asked(scene):
    sides = scene.duel.requests[0].waits_for
    users = [seat.user for seat in scene.in_fight() if seat.side in sides and seat.user]
    return scene.person(scene.random.choice(users)) if users and not scene.duel.fato else scene.fato


@action(when=has_room, after="accept", weight=2)
async def ask_to_join(scene):
    who = scene.random.choice(outsiders(scene))
    character = await scene.character(who)
    await scene.do(who, "duel join", character=character, side=any_side(scene), duel=scene.duel.number, may_refuse=True)


@action(when=asked, after="ask_to_join", weight=15)
async def consent(scene):
    await scene.do(someone_asked(scene), "duel accept", duel=scene.duel.number, may_refuse=True)


@action(when=asked, after="ask_to_join", weight=2)
async def turn_down(scene):
    await scene.do(someone_asked(scene), "duel decline", duel=scene.duel.number, may_refuse=True)


@action(when=lambda scene: has_room(scene) and scene.status != "challenge", after="accept", weight=0.7)
async def admit(scene):
    who = scene.random.choice(outsiders(scene))
    await scene.rule("admit", player=who, character=await scene.character(who), side=any_side(scene))
