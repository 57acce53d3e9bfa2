"""Work that every test's bot would repeat with the same result, done for real once in each process."""

import asyncio
import gc
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps

from discord import app_commands

from bot import tree
from bot.store import database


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
        async def remembered(command, commands, translator):
            key = json.dumps(command.to_dict(commands), sort_keys=True)
            if key not in translated:
                translated[key] = await translate(command, commands, translator)
            return translated[key]

        return remembered

    patch.setattr(app_commands.Group, "get_translated_payload", remembering(app_commands.Group.get_translated_payload))
    patch.setattr(
        app_commands.Command, "get_translated_payload", remembering(app_commands.Command.get_translated_payload)
    )


def word_commands_once(patch):
    worded, wording = {}, tree.wording

    def remembered(language, command, option=""):
        key = language, command.qualified_name, option
        if key not in worded:
            worded[key] = wording(language, command, option)
        return worded[key]

    patch.setattr(tree, "wording", remembered)


class Compiled(dict):
    """SQLAlchemy's key for a statement begins with its engine's dialect, and every engine's is the same here."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def compile_statements_once(patch):
    sharing = partial(database.create_async_engine, execution_options={"compiled_cache": Compiled()})
    patch.setattr(database, "create_async_engine", sharing)


class EmptyDatabase:
    """A database that was just migrated, to be copied."""

    def __init__(self, folder):
        self.path = folder / "fato.db"
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, self._migrate()).result()

    async def _migrate(self):
        empty = database.Database(f"sqlite:///{self.path}")
        await empty.open()
        await empty.close()

    def copy_to(self, path):
        if not path.exists():
            shutil.copy(self.path, path)
