"""Players on the stand-in: what they send, and what they see."""

from dataclasses import dataclass
from functools import partial

import discord

from tests.standin.server import Exchange, StandIn, member, user

EVERYTHING = str(discord.Permissions.all().value)
COMMAND, AUTOCOMPLETE, BUTTON, FORM = 2, 4, 3, 5
#: The ways to make a move: a card's button and its form, a slash command, and a reply to the card.
ROUTES = ("form", "command", "reply")


def shown(message):
    """Everything that a message shows, as one string."""
    parts = [message.get("content")]
    for embed in message.get("embeds") or ():
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    return "\n".join(filter(None, parts))


def button_ids(message):
    return [each["custom_id"] for row in message.get("components") or () for each in row["components"]]


def is_refusal(answer):
    return shown(answer).startswith("⚠️")


@dataclass
class Player:
    """Someone in one channel, who manages its server and so counts as Fato and staff."""

    discord: StandIn
    id: int
    channel: int
    guild: int = 1
    permissions: str = EVERYTHING

    async def send(self, kind, data, card=None):
        """`card` is the message whose button was tapped."""
        who = member(self.id) | {"permissions": self.permissions}
        channel = self.discord.channel(self.channel, self.guild)
        where = {"guild_id": str(self.guild), "channel": channel, "guild_locale": "en-US"}
        # Where there is no bot user, the application may do nothing.
        allowed = self.discord.permissions[self.guild] if self.guild in self.discord.guilds else 0
        rest = {"version": 1, "locale": "en-US", "app_permissions": str(allowed), "attachment_size_limit": 10 * 2**20}
        rest |= {"message": card} if card else {}
        return await self.discord.interact(self.guild, {"type": kind, "data": data, "member": who} | where | rest)

    async def begin(self, command, /, focused=None, **options):
        """Sends a slash command, or its autocomplete if an option is focused, and does not wait."""
        given, users, files = [], {}, {}
        for name, value in options.items():
            kind = 6 if isinstance(value, Player) else 4 if isinstance(value, int) else 3
            if kind == 6:
                value = str(value.id)
                users[value] = user(value)
            if isinstance(value, tuple):
                file = self.discord.attach(*value)
                kind, value, files[file["id"]] = 11, file["id"], file
            given.append({"name": name, "type": kind, "value": value, "focused": name == focused})
        name, *below = command.split()
        given = [{"name": below[0], "type": 1, "options": given}] if below else given
        resolved = {"users": users, "attachments": files}
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}
        return await self.send(AUTOCOMPLETE if focused else COMMAND, data)

    async def answer(self, exchange):
        await self.discord.until(lambda: exchange.answer is not None)
        return exchange.answer

    async def slash(self, command, /, **options):
        return await self.answer(await self.begin(command, **options))

    async def do(self, command, /, **options):
        answer = await self.slash(command, **options)
        assert not is_refusal(answer), shown(answer)
        return answer

    async def begin_tap(self, button, card=None):
        """With no card, the button is on a private reply."""
        card = card or self.discord.private_reply(self.channel)
        return await self.send(BUTTON, {"custom_id": button, "component_type": 2}, card)

    async def tap(self, button):
        return await self.answer(await self.begin_tap(button))

    async def reply_to(self, card, text):
        """Replies in the channel, and returns the message without waiting."""
        message = self.discord.written(self.id, self.channel, text, card, self.guild)
        await self.discord.say(message)
        return message

    async def submit(self, form, text):
        return await self.answer(await self.begin_submit(form, text))

    async def begin_submit(self, form, text, card=None):
        """Sends a form as it was opened, with this prose. `card` is where it was opened from."""
        filled = []
        for control in (each["component"] for each in form["components"]):
            chosen = [each["value"] for each in control.get("options", ()) if each.get("default")]
            value = text if control["custom_id"] == "text" else control.get("value", "")
            given = {"values": chosen} if "options" in control else {"value": value}
            filled.append(
                {"type": 18, "component": {"type": control["type"], "custom_id": control["custom_id"]} | given}
            )
        return await self.send(FORM, {"custom_id": form["custom_id"], "components": filled}, card)


class Arena:
    """A channel and the two who fight in it."""

    def __init__(self, stand_in, channel, guild=1):
        self.discord, self.channel = stand_in, channel
        self.players = [Player(stand_in, channel * 10 + each, channel, guild) for each in (1, 2)]

    @property
    def cards(self):
        return self.discord.channels[self.channel]

    async def make_characters(self, ruleset="bannoch"):
        for each in self.players:
            await each.do("character create", name=f"Hero {each.id}", ruleset=ruleset)

    async def start(self, **challenge):
        first, second = self.players
        await first.do("duel challenge", opponent=second, **challenge)
        await second.do("duel accept")
        await self.discord.until(self.due)

    def due(self):
        """Who the latest card calls, and the moves on its buttons. None if it calls for no move."""
        moves = [each.split(":")[-1] for card in self.cards[-1:] for each in button_ids(card) if ":move:" in each]
        if not moves:
            return None
        return next(each for each in self.players if f"<@{each.id}>" in self.cards[-1]["content"]), moves

    def _choice(self):
        """Whoever is due attacks or parries if they can. Gives the player, the move and its button."""
        player, moves = self.due()
        move = next((each for each in ("attack", "parry") if each in moves), moves[0])
        return player, move, next(each for each in button_ids(self.cards[-1]) if each.endswith(f":{move}"))

    async def begin_tap(self):
        player, _, button = self._choice()
        return await player.begin_tap(button, self.cards[-1])

    async def prepare(self, text, route="command"):
        """Does all that comes before sending the move, and returns the function that sends it."""
        (player, move, _), card = self._choice(), self.cards[-1]
        if route == "command":
            return partial(player.begin, "declare", action=move, text=text)
        if route == "form":
            return partial(player.begin_submit, await player.answer(await self.begin_tap()), text, card)

        async def reply():
            exchange = Exchange()
            await player.reply_to(card, f"{text} [{move}]")
            return exchange

        return reply

    async def begin_move(self, text, route="command"):
        return await (await self.prepare(text, route))()

    async def move(self, text, route="command"):
        """Returns once the move's card is posted and, for a command, confirmed."""
        return await self.finish(await self.begin_move(text, route), route)

    async def finish(self, exchange, route):
        def is_posted():
            assert not is_refusal(exchange.answer or {}), shown(exchange.answer)
            is_answered = route != "command" or exchange.answer is not None
            return is_answered and self.discord.posted_at.get(self.channel, 0) > exchange.sent_at

        await self.discord.until(is_posted)
        assert not any(":post:" in each for each in button_ids(self.cards[-1])), shown(self.cards[-1])
        return exchange
