"""`/help`, and the buttons of its home card. Each is a door to a command, with a form for the options that it needs."""

from typing import Any, NamedTuple, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import home, operator, profile
from bot.cards.form import Box, Form, Option, Pick, one
from bot.characters import profiles, roster
from bot.duels import finding
from bot.duels import home as standing
from bot.errors import refuse
from bot.house import in_use
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, choices, routed
from bot.model.duel import ALONE
from bot.model.message import Button, Message, custom_id
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.wording import Words


class Door(NamedTuple):
    command: str
    #: The options that its form asks for. A `?` marks one that may be left empty.
    asks: str = ""
    #: Buttons ask for the rule set first, since the form depends on it.
    by_ruleset: bool = False


DOORS = {
    "move": Door("duel status"),
    "status": Door("duel status"),
    "answer": Door("duel status"),
    "odds": Door("odds"),
    "write": Door("duel write"),
    "correct": Door("duel correct"),
    "standing": Door("duel standing", "defence"),
    "truce": Door("duel truce"),
    "freeze": Door("duel freeze", "reason"),
    "surrender": Door("duel surrender", "text?"),
    "challenge": Door("duel challenge", "opponent ruleset? terms? pace?"),
    "spar": Door("duel spar", "ruleset? level?"),
    "join": Door("duel join", "side?"),
    "story": Door("audit export"),
    "mine": Door("duel mine"),
    "rules": Door("rules", "query? ruleset?"),
    "ladder": Door("ladder"),
    "tournament": Door("tournament show"),
    "roll": Door("roll", "dice reason?"),
    "create": Door("character create", "name preset?", by_ruleset=True),
    "import": Door("character import", by_ruleset=True),
    "show": Door("character show", "name"),
    "edit": Door("character edit", "name"),
    "use": Door("character use", "name"),
    "export": Door("character export", "name"),
    "delete": Door("character delete", "name"),
    "erase": Door("privacy erase"),
    "queue": Door("fato queue"),
    "panel": Door("fato take"),
    "stage": Door("fato stage", "ruleset? terms? pace?"),
    "review": Door("character review"),
    "search": Door("audit search"),
    "settings": Door("setup options"),
}
_TOPICS = {"guide": "playing", "playing": "playing", "moderating": "moderating", "managing": "managing"}
_FOR_CHARACTERS = ("create", "import", "show", "edit", "use", "export", "delete")


class Picked(NamedTuple):
    """As much of a member as a command reads."""

    id: int
    display_name: str
    bot: bool


class Home(FatoCog):
    @app_commands.command(name="help")
    @app_commands.choices(topic=choices("playing", "moderating", "managing"))
    async def help_(self, interaction: discord.Interaction, topic: str | None = None) -> None:
        async with self.answering(interaction) as call:
            await call.reply(await self._page(call, topic))

    async def _page(self, call: Call, topic: str | None) -> Message:
        about = operator.lines(call.words, self.services.config.operator)
        if topic:
            return home.guide(call.caller, topic, about)
        return home.card(call.caller, await call.read(standing.standing), about)

    @routed("home")
    async def door_button(self, call: Call, key: str, ruleset: str = "") -> None:
        if key in ("home", *_TOPICS):
            return await call.turn_page(self._page(call, _TOPICS.get(key)))
        if key == "characters":
            return await call.turn_page(_characters(call))
        door = DOORS.get(key) or refuse("button-is-old")
        if door.by_ruleset and not ruleset:
            return await call.turn_page(_rulesets(call, key))
        if not door.asks:
            return await self._run(call, door, {"ruleset": ruleset})
        controls = [await _control(call, key, each, ruleset) for each in door.asks.split()]
        title = words_for(call.caller.language)(f"door-{key}").removesuffix("…")
        return await call.open(Form(custom_id("home-form", key, ruleset), title, controls))

    @routed("home-form")
    async def form_sent(self, call: Call, key: str, ruleset: str) -> None:
        options: dict[str, Any] = {"ruleset": ruleset} | {name: one(call.filled, name).strip() for name in call.filled}
        door = DOORS.get(key) or refuse("button-is-old")
        if missing := [each for each in door.asks.split() if not (each.endswith("?") or options.get(each))]:
            refuse("missing-key", text=call.words(f"door-ask-{missing[0]}"))
        if "opponent" in options:
            options["opponent"] = _member(call, options["opponent"])
        await self._run(call, door, options)

    async def _run(self, call: Call, door: Door, options: dict[str, Any]) -> None:
        """Does just what the command does, with its own checks and its own reply."""
        tree = cast(commands.Bot, self.client).tree
        command: Any = next(each for each in tree.walk_commands() if each.qualified_name == door.command)
        await command.callback(
            command.binding, call.interaction, **{key: each for key, each in options.items() if each}
        )


def _member(call: Call, user: str) -> Picked:
    data: Any = call.interaction.data
    account, member = data["resolved"]["users"][user], data["resolved"].get("members", {}).get(user, {})
    name = member.get("nick") or account.get("global_name") or account["username"]
    return Picked(int(user), name, account.get("bot", False))


async def _characters(call: Call) -> Message:
    page = profile.listing(call.caller.language, await call.read(profiles.of_caller))
    page.buttons = home.doors(words_for(call.caller.language), (*_FOR_CHARACTERS, "home"), primary="create")
    return page


async def _ruleset_options(call: Call) -> list[Option]:
    available = await call.read(in_use.available)
    return [
        Option(each.key, Words(call.caller.language, (each.folder,)).name("ruleset", "title")) for each in available
    ]


async def _rulesets(call: Call, key: str) -> Message:
    buttons = [Button(each.label, custom_id("home", key, each.value)) for each in await _ruleset_options(call)]
    words = words_for(call.caller.language)
    others = ["import", "home"] if key == "create" else ["home"]
    return Message(call.words("home-which-rules"), buttons=[*buttons, *home.doors(words, others)])


async def _control(call: Call, key: str, asked: str, ruleset: str) -> Pick | Box:
    words, name, required = words_for(call.caller.language), asked.removesuffix("?"), not asked.endswith("?")
    label, hint = words(f"door-ask-{name}"), words.hint("door", f"door-ask-{name}")
    if name == "opponent":
        return Pick(name, label, [], required=True, members=True)
    options = await _options(call, name, ruleset) if (key, name) != ("create", "name") else None
    if options is None:
        most = {"text": 4000, "reason": 300}.get(name, 200)
        return Box(name, label, long=name == "text", required=required, hint=hint, most=most)
    return Pick(name, label, options or refuse("nothing-to-choose"), required=required, hint=hint)


async def _options(call: Call, name: str, ruleset: str) -> list[Option] | None:
    """What an option may be, or None if it is typed."""
    language, words = call.caller.language, words_for(call.caller.language)
    match name:
        case "ruleset":
            return await _ruleset_options(call)
        case "level":
            return [Option(each, words.name("choice", each)) for each in ("easy", "hard")]
        case "name":
            owned = await call.read(roster.owned_by, call.caller.user) or refuse("no-characters")
            return [Option(roster.label(each), roster.label(each), chosen=not at) for at, each in enumerate(owned)]
        case "preset":
            referee = await call.read(in_use.for_new_fight, ruleset, call.default_ruleset)
            named = ((key, label.partition(LABEL_GAP)) for label, key in suggestions.presets_of(language, referee))
            return [Option(str(key), label, hint) for key, (label, _, hint) in named]
        case "side" | "defence":
            return await _options_in_the_duel(call, name)
    return None


async def _options_in_the_duel(call: Call, name: str) -> list[Option]:
    async with call.duel(finding.here_or_proposed(call.caller, None)).looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee)
        if name == "side":
            allies = [Option(each.id, each.name) for each in snapshot.seemingly_in_fight()]
            return [*allies, Option(ALONE, words("side-alone"))]
        defences = snapshot.referee.ruleset.defences or refuse("no-defences-in-ruleset")
        return [Option("off", words("standing-off")), *(Option(each, words.name("move", each)) for each in defences)]
