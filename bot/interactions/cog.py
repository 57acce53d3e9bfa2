"""The base of every cog, and the routing of buttons and forms by their ids."""

import inspect
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.form import MAX_OPTIONS, MAX_PROSE
from bot.interactions.call import Call
from bot.model.ids import DuelNumber
from bot.services import Services
from bot.text import LABEL_GAP, clipped
from rules.core.errors import Refusal
from rules.core.names import fold

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
HandlerT = TypeVar("HandlerT", bound=Handler)
#: A label, and the value that it stands for.
Suggestion = tuple[str, str | int]
Suggester = Callable[[Call, str], Awaitable[Iterable[Suggestion]]]

Prose = app_commands.Range[str, 1, MAX_PROSE]
Reason = app_commands.Range[str, 1, 500]
Short = app_commands.Range[str, 1, 300]
Number = app_commands.Range[int, 1, 2**31 - 1]
if TYPE_CHECKING:
    DuelOption = DuelNumber
else:
    DuelOption = Number


def routed(kind: str) -> Callable[[HandlerT], HandlerT]:
    """Marks a method as the handler of `custom_id(kind, …)`. It gets the call, then the id's other parts."""

    def mark(handler: HandlerT) -> HandlerT:
        handler.__dict__["routed_kind"] = kind
        return handler

    return mark


class FatoCog(commands.Cog):
    #: The top-level command that this cog's commands go under, if any. Several cogs may share one.
    group: ClassVar[str | None] = None

    def __init__(self, services: Services, client: discord.Client) -> None:
        self.services = services
        self.client = client

    def routes(self) -> dict[str, Handler]:
        methods = inspect.getmembers(type(self), lambda each: hasattr(each, "routed_kind"))
        return {method.routed_kind: getattr(self, name) for name, method in methods}

    def context_menus(self) -> list[app_commands.ContextMenu]:
        return []

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction, *, defer: bool = True) -> AsyncIterator[Call]:
        """Whatever goes wrong inside becomes a private reply. A command that may open a form cannot defer."""
        call = Call(self.services, interaction)
        if defer:
            await call.defer()
        async with explaining(call):
            yield call


@asynccontextmanager
async def explaining(call: Call) -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:
        await call.reply(call.refusal(error))


def suggesting(suggest: Suggester, *, filtered: bool = True) -> Callable[[discord.Interaction, str], Any]:
    """An autocomplete callback. It shows what matches the text so far, and nothing where there is a refusal."""

    @wraps(suggest)
    async def callback(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[Any]]:
        services: Services = interaction.client.services  # type: ignore[attr-defined]
        try:
            found = list(await suggest(Call(services, interaction), str(typed)))
        except Refusal:
            return []
        if filtered:
            found = matching(found, str(typed))
        fitting = (each for each in found if len(str(each[1])) <= 100)
        return [app_commands.Choice(name=clipped(label, 100), value=value) for label, value in fitting][:MAX_OPTIONS]

    del callback.__wrapped__
    return callback


def matching(found: list[Suggestion], typed: str) -> list[Suggestion]:
    """Those that start with the text, and then those that only contain it."""
    text = fold(typed.partition(LABEL_GAP)[0])
    holding = [each for each in found if text in fold(each[0]) or text in fold(str(each[1]))]
    return sorted(holding, key=lambda each: not fold(each[0]).startswith(text))


def choices(*values: str) -> list[app_commands.Choice[str]]:
    """Fixed choices, named by the messages `choice-<value>`."""
    return [app_commands.Choice(name=value, value=value) for value in values]
