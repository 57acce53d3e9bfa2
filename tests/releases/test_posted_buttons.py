"""The ids of a release's buttons and forms, and the drafts that they open, reach a handler that understands them."""

import json

import discord
import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from tests.bot.table import Table, text_of

OLD = "That button is out of date."

#: By id: its kind, and what it held.
DRAFTS = {
    901: ("move", {"duel": 1, "action": "attack", "text": "Kept."}),
    902: ("unsent", {"purpose": "write", "given": {"text": "Kept."}, "duel": 1}),
    903: ("sheet-page", {"name": "Kept"}),
    904: ("import-text", {"text": "name: Kept"}),
    905: ("import", {"ruleset": "bannoch", "sheets": [], "skipped": {}}),
    906: ("search", {}),
}

#: Duel 1 is at its first entry with Ada due, there is no duel 9, and character 1 is hers.
IDS = """
move:1:1::attack tap:1:1::confirm draft:901 unsent:902 take:1 panel:1:1:narrate ruling:1:1:narrate
ruling:1:1:narrate:902 resume:1 abandon:1 join:1 join-as:1:f1:swordsman preset:9:swordsman accept:9:0 decline:9:0
consent:9:1 turn-down:9:1 sheet-page:1:name sheet-page:1:name:903 sheet-edit:1:name sheet-approve:1:ab sheet-doubt:1:ab
sheet-send-back:1:ab import-paste:bannoch: import-again:904 import-save:905 import-cancel:905 restore:{deletion}
house-undo:bannoch:1 audit-page:906: audit-open:1:1 audit-step:1:1:next audit-rulings:{ada}: audit-changes:::
form:9:1::attack:0 for:901:f1 send:901:ignore write:1:f1:0 correct:9:2:0 truce:1 surrender:1::0 erase:{ada}:0
"""


async def press(table, target):
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Posted", custom_id=f"fato:{target}"))
    view.stop()
    await table.env.bot.get_channel(table.channel.id).send(view=view)
    result = await table.ada.click(table.card, custom_id=f"fato:{target}")
    return "A form." if result.modal else "\n".join(map(text_of, [result.response, *result.followups]))


async def test_every_released_id_is_understood(tmp_path):
    config = config_in(tmp_path)
    async with simcord.run(create_bot(config), settle_timeout=20) as env:
        table = Table(env, config, {})
        await table.duel()
        await table.character(table.ada, name="Gone")
        await table.do(table.ada, "character delete", name="Gone")
        for draft, (kind, content) in DRAFTS.items():
            row = draft, table.guild.id, table.ada.id, table.channel.id, kind, env.now().timestamp()
            table.sql("INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, 0)", *row, json.dumps(content).encode())
        known = {"ada": table.ada.id, "deletion": table.sql("SELECT max(id) FROM changes")[0][0]}
        said = {each: await press(table, each) for each in IDS.format(**known).split()}
        assert [each for each in said if OLD in said[each]] == []
        assert OLD in await press(table, "never-was:1")
