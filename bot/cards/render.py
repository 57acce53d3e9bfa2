"""Turns messages and forms into discord.py's objects."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.cards.form import MAX_OPTIONS, Box, Form, Pick, stamped_id
from bot.model.message import MAX_BUTTONS, ROW, Button, Embed, Message
from bot.text import clipped


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(title=embed.title or None, description=embed.text or None, colour=embed.colour)
    if embed.author:
        made.set_author(name=embed.author, icon_url=embed.icon)
    if embed.footer:
        made.set_footer(text=embed.footer)
    return made.set_thumbnail(url=embed.image)


def _places(buttons: list[Button]) -> list[int]:
    """Where each button goes on the grid. A new row is started only while that leaves room for the rest."""
    places: list[int] = []
    for index, button in enumerate(buttons):
        place = places[-1] + 1 if places else 0
        fresh = -(-place // ROW) * ROW
        places.append(fresh if button.starts_row and fresh + len(buttons) - index <= MAX_BUTTONS else place)
    return places


def _view(buttons: list[Button]) -> ui.View:
    view = ui.View(timeout=None)
    for place, button in zip(_places(buttons[:MAX_BUTTONS]), buttons, strict=False):
        style = discord.ButtonStyle[button.style]
        view.add_item(ui.Button(label=clipped(button.label, 80), custom_id=button.id, style=style, row=place // ROW))
    # A stopped view is sent but not remembered: clicks are routed by their ids.
    view.stop()
    return view


def editing(message: Message) -> dict[str, Any]:
    """Arguments for an edit that replaces all that a message shows."""
    mentions = discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(each) for each in message.users],
        roles=[discord.Object(each) for each in message.roles],
    )
    return {
        "content": message.content or None,
        "embeds": [_embed(each) for each in message.embeds],
        "view": _view(message.buttons) if message.buttons else None,
        "allowed_mentions": mentions,
    }


def completing(message: Message) -> dict[str, Any]:
    """Arguments for the edit that turns a deferral into this message."""
    arguments = sending(message)
    if "files" in arguments:
        arguments["attachments"] = arguments.pop("files")
    return arguments


def sending(message: Message) -> dict[str, Any]:
    arguments = {key: value for key, value in editing(message).items() if value is not None}
    if message.files:
        arguments["files"] = [discord.File(BytesIO(each.data), each.name) for each in message.files]
    return arguments


def _control(control: Pick | Box) -> ui.Item[Any]:
    if isinstance(control, Box):
        return ui.TextInput(
            custom_id=control.id,
            style=discord.TextStyle.paragraph if control.long else discord.TextStyle.short,
            default=control.value or None,
            required=control.required,
            max_length=control.most,
        )
    if control.members:
        return ui.UserSelect(custom_id=control.id, required=control.required)
    options = [
        discord.SelectOption(
            label=clipped(each.label, 100),
            value=each.value,
            description=clipped(each.hint, 100) or None,
            default=each.chosen,
        )
        for each in control.options[:MAX_OPTIONS]
    ]
    return ui.Select(
        custom_id=control.id,
        options=options,
        min_values=int(control.required),
        max_values=len(options) if control.several else 1,
        required=control.required,
    )


def modal(form: Form) -> ui.Modal:
    made = ui.Modal(title=clipped(form.title, 45), custom_id=stamped_id(form), timeout=None)
    for control in form.controls:
        hint = clipped(control.hint, 100) or None
        made.add_item(ui.Label(text=clipped(control.label, 45), description=hint, component=_control(control)))
    made.stop()
    return made
