"""Reading a duel's log, as staff and as one of its fighters."""

import json

from tests.bot.audit.helpers import checked, files
from tests.stateful.catalogue import action
from tests.stateful.features.prose import writers
from tests.stateful.situations import ended

FORMATS = ("html", "markdown", "csv")


@action(when=lambda scene: scene.records, after="accept")
async def audit(scene):
    staff, number = scene.table.staff, scene.duel.number
    await scene.do(staff, "audit export", duel=number, format=scene.random.choice(FORMATS))
    # An entry whose dice nobody has seen yet is refused.
    await scene.do(staff, "audit show", duel=number, entry=scene.random.randint(1, len(scene.records)), may_refuse=True)


@action(when=lambda scene: ended(scene) and writers(scene), after="surrender", weight=6)
async def export_ones_own(scene):
    who, number = scene.random.choice(writers(scene)), scene.duel.number
    await scene.do(who, "audit export", duel=number, format=scene.random.choice(FORMATS))
    (export,) = (await files(await scene.do(who, "audit export", duel=number, format="json"))).values()
    assert checked(export, strict=True).fault is None
    for leaf in json.loads(export)["entries"]:
        hidden = {
            role for role, seal in json.loads(leaf["body"]).get("seals", {}).items() if seal["privacy"] == "hidden"
        }
        assert not hidden & set(leaf.get("enclosed", {})), "a fighter was given a hidden sheet"
