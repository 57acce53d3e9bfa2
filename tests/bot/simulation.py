"""All that the tests know of SimCord's insides."""

import asyncio
from contextlib import contextmanager

import simcord

from bot.demo.stage import speaking

__all__ = ["all_at_once", "held_back", "pinged", "speaking"]

# Each action waits out this poll, which is 50 ms by default. Much shorter, and the polling itself is the cost.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.004


def pinged(env, message):
    """The users and roles that a message really pinged, and whether it pinged everyone."""
    stored = env.backend.get_message(message.channel.id, message.id)
    return set(stored.ping_user_ids), set(stored.ping_role_ids), stored.mention_everyone


@contextmanager
def held_back(env):
    """Interactions made inside reach the bot only when the function that it gives is called."""
    emit, held = env.backend.emit, []

    def release():
        for each in held:
            each()

    def hold(event, payload, *args, **kwargs):
        if event == "INTERACTION_CREATE":
            held.append(lambda: emit(event, payload, *args, **kwargs))
        else:
            emit(event, payload, *args, **kwargs)

    env.backend.emit = hold
    try:
        yield release
    finally:
        del env.backend.emit


async def all_at_once(env, actions, advance=0):
    """Makes the interactions reach the bot in the same instant, with the clock moved on as they do."""
    with held_back(env) as release:
        results = [await action() for action in actions]
    release()
    if advance:
        env.backend.advance_clock(advance)
    await asyncio.sleep(0)
    await env.settle()
    return results
