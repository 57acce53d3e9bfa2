"""Tapping any button that is still to be seen, however old, and sending the form that it opens."""

from tests.stateful.catalogue import action
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import under_way


async def tap_any(scene, who, message):
    """But for an erasure or a discarded draft, after which the invariants must be told what to forget, and for
    the undoing of a setting, which could leave the server with no staff to check anything.
    """
    buttons = [each for each in button_ids(message) if each.split(":")[1] not in ("erase", "discard", "setup-undo")]
    result = await scene.tap(who, message, scene.random.choice(buttons), may_refuse=True) if buttons else None
    if result and result.modal:
        await scene.submit(who, result, may_refuse=True)


def with_buttons(scene):
    return [
        each for each in scene.world.messages(scene.server) if each.channel_id == scene.channel.id and each.components
    ]


@action(when=with_buttons, after="accept", weight=2)
async def tap_an_old_button(scene):
    message = scene.random.choice(with_buttons(scene))
    who = scene.random.choice(
        [
            each
            for each in (*scene.server.players, *scene.server.fati, scene.table.staff, scene.table.admin)
            if message.visible_to(each.id)
        ]
    )
    await tap_any(scene, who, scene.world.readable(message))
    # Refusing is the right answer to most of them.
    scene.world.refusals = 0


@action(when=under_way, after="accept", weight=3)
async def use_the_panel(scene):
    panel = replies(await scene.do(scene.fato, "fato take", duel=scene.duel.number))[-1]
    button = scene.random.choice(button_ids(panel))
    while button.split(":")[1] == "panel-page":
        panel = replies(await scene.tap(scene.fato, panel, button))[-1]
        button = scene.random.choice(button_ids(panel))
    result = await scene.tap(scene.fato, panel, button, may_refuse=True)
    if result.modal:
        named = {"name": scene.hidden_name()} if button.endswith(":npc") else {}
        await scene.submit(scene.fato, result, named, may_refuse=True)
