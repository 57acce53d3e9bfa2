"""Restarting the bot, backing it up, and putting the backup back."""

from collections import defaultdict

from typer.testing import CliRunner

from bot.cli import app
from tests.stateful.catalogue import action


def fato(world, *arguments):
    config = world.home.table.config
    result = CliRunner().invoke(app, [*arguments, str(config.with_name("night.db")), "--config", str(config)])
    assert result.exit_code == 0, result.output


def copied(notes):
    return defaultdict(dict, {feature: dict(each) for feature, each in notes.items()})


@action(weight=0.5, everywhere=True)
async def restart(scene):
    await scene.table.restart()


@action(weight=0.7)
async def back_up(scene):
    fato(scene.world, "backup", "--force")
    scene.world.backup = copied(scene.world.notes)


@action(when=lambda scene: scene.world.backup is not None, after="back_up", weight=0.3, everywhere=True)
async def restore(scene):
    """All that was done since the backup is lost, and each duel under way says so."""
    world = scene.world
    await scene.table.restart(meanwhile=lambda: fato(world, "restore"))
    assert "is a backup" in world.warnings.pop(0)
    world.notes, world.backup = copied(world.backup) | {"written": world.notes["written"]}, None
    for server in world.servers:
        server.duels.clear()
    await world.read_duels()
    for _, _, (seen, records, _) in world.changes:
        assert seen.duel.status not in ("running", "frozen") or "restored" in [each.entry.kind for each in records]
