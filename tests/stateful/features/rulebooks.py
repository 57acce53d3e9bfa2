"""A server's own rulebook: new versions while its duels go on, and fights under it."""

from bot import rulebook_files
from tests.bot.rulebooks.helpers import FANTASY, quick_trials
from tests.stateful.catalogue import action, invariant
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import free


def mark(server):
    return f"# Of {server.name}."


@action(weight=0.3)
async def upload_a_rulebook(scene):
    text = f"{mark(scene.server)} {scene.world.next_number('rulebook')}\n{FANTASY}"
    text = text.replace("22 + 2", f"{scene.random.randint(8, 22)} + 2")
    with quick_trials():
        report = replies(await scene.do(scene.table.staff, "rulebook", file=("embers.toml", text.encode())))[-1]
    await scene.tap(scene.table.staff, report, *button_ids(report, "rulebook-save"))


@action(when=free, after="end start", weight=4)
async def fight_under_a_rulebook(scene):
    if not scene.world.sql("SELECT 1 FROM rulebook_files WHERE guild = ?", scene.server.id):
        await upload_a_rulebook(scene)
    usual, scene.server.ruleset = scene.server.ruleset, "embers"
    challenger, opponent = scene.random.sample(scene.server.players, 2)
    try:
        await scene.character(opponent)
        await scene.do(challenger, "duel challenge", opponent=opponent, character=await scene.character(challenger))
    finally:
        scene.server.ruleset = usual
    await scene.do(opponent, "duel accept", may_refuse=True)


@invariant
def a_duel_keeps_its_own_servers_file_and_its_journal_carries_it(world):
    for server, before, after in world.changes:
        if text := after.seen.referee.ruleset.text:
            assert text.startswith(mark(server))
            assert not before or before.seen.referee.ruleset.text == text
            assert not after.records or rulebook_files.of_opening(after.records[0].entry.detail).text == text
