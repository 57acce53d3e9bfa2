"""Someone can act, or the duel is over."""

from tests.stateful.catalogue import invariant
from tests.stateful.scene import button_ids


def live_buttons(world, server, duel):
    """The buttons of the duel's live prompt, as its channel shows them."""
    live = {message for (message,) in world.sql("SELECT message FROM posts WHERE live = ?", duel.id)}
    cards = [each for each in world.messages(server) if each.id in live and each.channel_id == duel.channel]
    return [button for each in cards for button in button_ids(each)]


@invariant
def an_open_duel_has_a_prompt_and_a_closed_one_has_none(world):
    for server, _, (seen, _, _) in world.changes:
        duel = seen.duel
        if duel.status in ("ended", "cancelled"):
            assert not live_buttons(world, server, duel), "a closed duel has a prompt"
            assert duel.clock.deadline is None, "a closed duel has a deadline"
        elif duel.status != "unready":
            assert live_buttons(world, server, duel), "an open duel has no prompt"


@invariant
def a_running_duel_waits_for_a_person(world):
    for server, _, (seen, _, _) in world.changes:
        duel = seen.duel
        if duel.status == "running":
            assert seen.state.ending is None, "the fight is over and the duel is not"
            due = [duel.player_of(each.fighter) for each in seen.pending] or [seen.held and duel.fato]
            assert all(due), f"nobody can answer for {[each.fighter for each in seen.pending] or 'the outcome'}"
            offered = {each.split(":")[1] for each in live_buttons(world, server, duel)}
            assert ("move" if seen.pending else "take") in offered, "the prompt offers no way on"


@invariant
def no_wait_is_endless(world):
    """But in an untimed duel, and in a freeze that the players may settle by themselves."""
    for _, _, (seen, _, _) in world.changes:
        duel = seen.duel
        timed = {"running": duel.terms.pace, "frozen": duel.freeze and not duel.freeze.overdue}
        if timed.get(duel.status, duel.status not in ("ended", "cancelled")):
            assert duel.clock.deadline, f"a duel that is {duel.status} has no deadline"
    assert not world.sql("SELECT number FROM duels WHERE alarm < ?", world.env.now().timestamp()), "an alarm was missed"


@invariant
def a_duels_parts_agree_with_its_status(world):
    for _, _, (seen, records, _) in world.changes:
        duel = seen.duel
        assert (duel.status == "frozen") == (duel.freeze is not None)
        assert (duel.status == "ended") == (duel.ending is not None)
        assert (duel.status in ("running", "frozen", "ended")) == bool(records)
