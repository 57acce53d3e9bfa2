"""All that the tests know of SimCord's insides."""

import asyncio
from contextlib import contextmanager

import simcord

from bot.demo.stage import speaking

__all__ = ["all_at_once", "pinged", "speaking"]

# Each action waits out this poll, which is 50 ms by default.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001


def pinged(env, message):
    """The users and roles that a message really pinged, and whether it pinged everyone."""
    stored = env.backend.get_message(message.channel.id, message.id)
    return set(stored.ping_user_ids), set(stored.ping_role_ids), stored.mention_everyone


@contextmanager
def _holding(env, held):
    emit = env.backend.emit

    def hold(event, payload, *args, **kwargs):
        if event == "INTERACTION_CREATE":
            held.append(lambda: emit(event, payload, *args, **kwargs))
        else:
            emit(event, payload, *args, **kwargs)

    env.backend.emit = hold
    try:
        yield
    finally:
        del env.backend.emit


async def all_at_once(env, actions, advance=0):
    """Makes the interactions reach the bot in the same instant, with the clock moved on as they do."""
    held = []
    with _holding(env, held):
        results = [await action() for action in actions]
    for release in held:
        release()
    if advance:
        env.backend.advance_clock(advance)
    await asyncio.sleep(0)
    await env.settle()
    return results
