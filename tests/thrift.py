"""Work that every test's bot would repeat with the same result, done for real once in each process."""

import asyncio
import gc
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

from discord import app_commands

from bot.store.database import Database


def collect_garbage_seldom():
    """The modules and the tests are loaded by now, and need not be searched for cycles again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def translate_commands_once(patch):
    """discord.py asks for every name in each of some thirty locales."""
    translated = {}

    def remembering(translate):
        @wraps(translate)
        async def remembered(command, tree, translator):
            key = json.dumps(command.to_dict(tree), sort_keys=True)
            if key not in translated:
                translated[key] = await translate(command, tree, translator)
            return translated[key]

        return remembered

    patch.setattr(app_commands.Group, "get_translated_payload", remembering(app_commands.Group.get_translated_payload))
    patch.setattr(
        app_commands.Command, "get_translated_payload", remembering(app_commands.Command.get_translated_payload)
    )


class EmptyDatabase:
    """A database that was just migrated, to be copied."""

    def __init__(self, folder):
        self.path = folder / "fato.db"
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, self._migrate()).result()

    async def _migrate(self):
        database = Database(f"sqlite:///{self.path}")
        await database.open()
        await database.close()

    def copy_to(self, path):
        if not path.exists():
            shutil.copy(self.path, path)
