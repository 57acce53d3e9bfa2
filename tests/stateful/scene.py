"""One channel as an action finds it, and the ways to act there."""

import re
from typing import Any, NamedTuple

from tests.bot.table import is_the_card, text_of
from tests.stateful.world import Shown, strings_in

LINE = re.compile(r"Line \d+\.")
FLOURISHES = ("", "", "", " *Così sia*, «ora» ⚔️", "\n\nA second paragraph.", " The blade turns." * 90)
#: The kinds of form whose box named `text` takes prose.
PROSE_FORMS = ("form", "write", "correct", "surrender", "ruling")


class Line(NamedTuple):
    """A piece of prose that someone sent."""

    server: Any
    author: Any
    text: str
    confirmed: bool


def replies(result):
    return [each for each in (result.response, *result.followups) if each and not is_the_card(result, each)]


def refused(result):
    return any(each.content.startswith("⚠️") for each in replies(result))


def button_ids(message, kind=""):
    """The ids of a message's buttons, or of those of one kind."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    ids = [each["custom_id"] for row in rows for each in row["components"] if each["type"] == 2 and "custom_id" in each]
    return [each for each in ids if not kind or each.split(":")[1] == kind]


class Scene:
    def __init__(self, world, server, channel, random):
        self.world, self.server, self.channel, self.random = world, server, channel, random
        self.table = server.table
        here = [each for each in reversed(server.duels.values()) if each.seen.duel.channel == channel.id]
        #: The channel's duel, as `Table.look` gives it, with its journal.
        self.seen, self.records, _ = min(here, key=_precedence, default=(None, [], None))
        self.duel = self.seen and self.seen.duel
        self.status = self.duel and self.duel.status

    async def again(self):
        """The same channel as it is now, for an action of several parts."""
        await self.world.read_duels()
        return Scene(self.world, self.server, self.channel, self.random)

    # Who is here

    def person(self, user):
        return self.table.player(user)

    def in_fight(self):
        return self.seen.in_fight()

    def players(self):
        """Those with a fighter standing."""
        users = {seat.user for seat in self.in_fight()}
        return [each for each in self.server.players if each.id in users]

    def player(self):
        return self.random.choice(self.players())

    def fighter(self):
        """Anyone, if all are out while the last outcome is held."""
        return self.random.choice(self.in_fight() or list(self.duel.seats.values())).name

    @property
    def fato(self):
        """Whoever is in the chair, or else someone who may take it."""
        return self.person(self.duel.fato) if self.duel and self.duel.fato else self.table.fato

    async def character(self, who):
        """The name of a character of theirs that is free to fight here, made now if they have none."""
        ruleset = self.duel.ruleset if self.status not in (None, "ended", "cancelled") else self.server.ruleset
        free = self.world.sql(
            "SELECT json_extract(CAST(data AS TEXT), '$.name') FROM characters WHERE guild = ? AND owner = ? "
            "AND ruleset = ? AND id NOT IN (SELECT busy FROM parts WHERE busy IS NOT NULL)",
            *(self.server.id, who.id, ruleset),
        )
        if free:
            return free[0][0]
        name = f"{who.name.capitalize()} {self.world.next_number('character')}"
        presets = await self.suggestions(who, "character create", "preset", ruleset=ruleset)
        await self.do(who, "character create", name=name, ruleset=ruleset, preset=self.random.choice(presets))
        return name

    def card(self, kind):
        """The channel's latest card with a button of this kind, if there is one."""
        stored = self.world.env.backend.messages.get(self.channel.id, {}).values()
        found = next((each for each in reversed(stored) if not each.is_ephemeral and button_ids(each, kind)), None)
        return found and self.world.readable(found)

    # What they write

    def prose(self, after=""):
        """A line that nobody has written before, added to what is in the box already if there is room."""
        if len(after) > 2000:
            return after
        mark = f"Line {self.world.next_number('line')}."
        self.world.notes["written"][mark] = text = mark + self.random.choice(FLOURISHES)
        return f"{after} {text}".strip()

    def hidden_name(self):
        """A name by which the invariants know a hidden NPC. In a training bout, the hits that it took are public."""
        return f"{'Blunt ' if self.duel.terms.options.get('training') else ''}Shade {self.world.next_number('npc')}"

    def filled(self, form):
        """A form's values as it opened, with some prose and whatever else it insists on."""
        values, kind = {}, form.modal["custom_id"].split(":")[1]
        for control in (each["component"] for each in form.modal["components"] if "component" in each):
            key, options = control["custom_id"], control.get("options")
            if options:
                chosen = [each["value"] for each in options if each.get("default")]
                needed = control.get("required", True)
                values[key] = chosen or ([self.random.choice(options)["value"]] if needed else [])
            elif control["type"] == 5:
                values[key] = [self.random.choice(self.server.players)]
            elif key == "text" and kind in PROSE_FORMS:
                values[key] = self.prose(control.get("value") or "")
            elif control["type"] == 4:
                values[key] = control.get("value") or ("2" if control.get("required", True) else "")
        return values

    # What they do

    async def do(self, who, command, /, *, may_refuse=False, **options):
        """A slash command. Options that are None are left out."""
        options = {key: value for key, value in options.items() if value is not None}
        return await self.act(who, f"/{command}", options, who.slash(self.channel, command, **options), may_refuse)

    async def be_refused(self, who, command, /, **options):
        """A command that is meant to be refused, and so does not count against its action."""
        result = await self.do(who, command, may_refuse=True, **options)
        assert refused(result), "it was accepted"
        self.world.refusals -= 1
        return result

    async def tap(self, who, message, button, *, may_refuse=False):
        return await self.act(who, f"taps {button}", {}, who.click(message, custom_id=button), may_refuse)

    async def submit(self, who, form, values=None, *, may_refuse=False):
        """Sends a form, with `values` in place of those that `filled` gives.

        A form may open with a remembered post or a draft, whose tags may be doubtful or for another move.
        """
        values = self.filled(form) | (values or {})
        may_refuse = may_refuse or "[" in values.get("text", "")
        return await self.act(
            who, f"sends {form.modal['custom_id']}", values, who.submit_modal(form, values), may_refuse
        )

    async def rule(self, command, /, *, may_refuse=True, **options):
        """A `/fato` command that takes a reason."""
        return await self.do(self.fato, f"fato {command}", may_refuse=may_refuse, reason="So it is.", **options)

    async def suggestions(self, who, command, option, **filled):
        """The values that autocomplete offers."""
        found = await who.autocomplete(self.channel, command, option, "", **filled)
        self.world.shown.append(Shown(self.server, who, "\n".join(strings_in(found))))
        return [each["value"] for each in found]

    async def act(self, who, what, given, interaction, may_refuse=False):
        """Awaits any interaction, and notes the prose among what was `given` and all that came back."""
        world, before = self.world, self._stored()
        brief = {key: _brief(getattr(value, "name", value)) for key, value in given.items()}
        world.story.append(f"    {who.name} {what} {brief or ''}")
        result = await interaction
        assert result.acknowledged, "the bot did not answer"
        await self._note_replies(who, result)
        if refused(result):
            # Someone who plays several fighters is asked which one they mean.
            is_question = bool(button_ids(replies(result)[-1], "for"))
            world.refusals += not is_question
            assert may_refuse or is_question, f"refused: {replies(result)[0].content}"
            assert self._stored() == before, "a refusal changed something"
        for mark in LINE.findall("\n".join(strings_in(given))):
            line = Line(self.server, who, world.notes["written"][mark], not refused(result))
            world.notes["prose"][mark] = line
        return result

    async def _note_replies(self, who, result):
        if result.modal:
            self.world.shown.append(Shown(self.server, who, "\n".join(strings_in(result.modal))))
        for message in replies(result):
            files = [(await each.read()).decode(errors="replace") for each in message.attachments]
            text = "\n".join([text_of(message), *strings_in(message.components), *files])
            self.world.shown.append(Shown(self.server, who if message.ephemeral else None, text))
            self.world.story.append(f"      → {_brief(text_of(message), 150)!r}")

    def _stored(self):
        return self.world.sql("SELECT data FROM duels UNION ALL SELECT data FROM characters")


def _precedence(stored):
    duel = stored.seen.duel
    order = ("running", "staging", "challenge", "frozen", "ended", "unready", "cancelled")
    return 0 if duel.status == "frozen" and not duel.freeze.shelved else order.index(duel.status)


def _brief(value, most=50):
    return f"{value[:most]}…" if isinstance(value, str) and len(value) > most else value
