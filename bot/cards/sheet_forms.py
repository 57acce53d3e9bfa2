"""The forms that edit and import a sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.cards import profile as profile_card
from bot.cards import sheet
from bot.cards.form import MAX_CONTROLS, MAX_PROSE, Box, Filled, Form, Option, Pick, one
from bot.cards.move_form import control
from bot.model.budget import Budget
from bot.model.character import Character
from bot.model.duel import MAX_NAME
from bot.model.message import Button, Message, custom_id
from bot.model.profile import Profile
from bot.sheets.batch import Source
from bot.sheets.portraits import MAX_LINK
from bot.text import LABEL_GAP, capital, clipped
from bot.wording import words_for
from rules.core import hiding
from rules.core.fields import Field
from rules.core.reading import Entry
from rules.core.referee import Referee
from rules.core.wording import Words

IDENTITY = "name"
#: The length of a form's title.
_TITLE = 45
_LISTS = ("choice", "many")


def pages(referee: Referee) -> dict[str, list[Field]]:
    """The fields in forms of five, by the first one's key. Gear goes together, since one piece may need another."""
    offered = (hiding.offered(each, referee.values.hidden) for each in referee.sheet_fields if not each.npc_only)
    fields = [each for each in offered if each.choices or each.kind not in _LISTS]
    groups = [[each for each in fields if (each.kind == "number") is scores] for scores in (True, False)]
    return {
        group[start].key: group[start : start + MAX_CONTROLS]
        for group in groups
        for start in range(0, len(group), MAX_CONTROLS)
    }


def editor(language: str, profile: Profile, heading: str) -> Message:
    words = words_for(language, profile.referee)
    labels = {page: capital(", ".join(map(words.label, fields))) for page, fields in pages(profile.referee).items()}
    labels[IDENTITY] = words("edit-identity")
    message = profile_card.card(language, profile, heading, brief=True)
    message.buttons[:0] = [
        Button(label, custom_id("sheet-page", profile.character.id, page)) for page, label in labels.items()
    ]
    return message


def page_form(language: str, profile: Profile, budget: Budget | None, page: str, typed: Filled) -> Form:
    """`typed` is what was submitted and refused, to be corrected."""
    character, referee, title = profile.character, profile.referee, profile.character.name
    words = words_for(language, referee)
    if page == IDENTITY:
        controls = _identity(words, character)
    else:
        fields = pages(referee)[page]
        controls = [_control(words, each, character) for each in fields]
        if budget and profile.purse:
            left = sheet.points_left(words, profile.purse).rstrip(".")
            title = clipped(title, _TITLE - len(left) - len(LABEL_GAP)) + LABEL_GAP + left
            by_key = {each.key: each for each in fields}
            controls = [_priced(words, budget, by_key[each.id], each) for each in controls]
    return Form(custom_id("sheet-edit", character.id, page), title, [_as(each, typed) for each in controls])


def _identity(words: Words, character: Character) -> list[Pick | Box]:
    name, portrait, description = (capital(words.name("column", key)) for key in ("name", "portrait", "description"))
    return [
        Box("name", name, character.name, required=True, most=MAX_NAME),
        Box("portrait", portrait, character.portrait or "", hint=words("edit-portrait-hint"), most=MAX_LINK),
        Box("description", description, character.description, long=True, hint=words("edit-description-hint")),
    ]


def _priced(words: Words, budget: Budget, field: Field, made: Pick | Box) -> Pick | Box:
    """The control with what each point, or each choice, costs."""

    def with_price(option: Option) -> Option:
        price = budget.gear.get(option.value) if field.choices else budget.price_of(field) * (option.value == "yes")
        return replace(option, label=f"{option.label}{LABEL_GAP}{words('price', price=price)}") if price else option

    if isinstance(made, Pick):
        return replace(made, options=list(map(with_price, made.options)))
    each = words("price-each", price=budget.price_of(field)) if field.kind == "number" else ""
    return replace(made, hint=f"{each} {made.hint}".strip())


def _control(words: Words, field: Field, character: Character) -> Pick | Box:
    value = character.latest.get(field.key, field.default)
    if field.kind == "flag":
        return control(words, replace(field, kind="choice", choices=("yes", "no")), "yes" if value else "no")
    if field.kind == "number":
        span = words("form-range", low=field.low, high=field.high)
        hint = words("edit-automatic") if field.default is None else words.hint(field.scope, field.key)
        text = "" if value is None else words.value(field, value)
        return Box(field.key, capital(words.label(field)), text, hint=f"{span} {hint}", most=20)
    made = control(words, field, value)
    return replace(made, hint=words("edit-type-a-name")) if isinstance(made, Box) else made


def _as(made: Pick | Box, typed: Filled) -> Pick | Box:
    if made.id not in typed:
        return made
    if isinstance(made, Box):
        return replace(made, value=one(typed, made.id))
    return replace(made, options=[replace(each, chosen=each.value in list(typed[made.id])) for each in made.options])


def submitted(fields: Sequence[Field], filled: Filled) -> list[Entry]:
    """A control left empty keeps its value, unless its field can be empty."""
    entries = []
    for field in (each for each in fields if each.key in filled):
        if field.kind == "many":
            entries.append(Entry(field.key, filled[field.key]))
        elif (text := one(filled, field.key).strip()) or field.default is None:
            entries.append(Entry(field.key, text or None))
    return entries


def import_form(words: Words, source: Source) -> Form:
    hint = words("import-form-text-hint")
    controls: list[Pick | Box] = [
        Box("text", words("import-form-text"), source.text[:MAX_PROSE], long=True, required=True, hint=hint),
        Box("name", words("import-form-name"), (source.name or "")[:MAX_NAME], most=MAX_NAME),
    ]
    return Form(custom_id("import-paste", source.ruleset or "", source.player or ""), words("import-form"), controls)
