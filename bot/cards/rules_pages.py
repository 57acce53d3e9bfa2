"""Pages of the rules and of a server's house rules, with each value marked by where it comes from."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from bot.model.figures import Figures, bounds, figures_of
from bot.model.house import Amendment, HouseRules, Logged, Page
from bot.model.message import Button, Message, custom_id, embeds_of
from bot.text import capital, markdown_words, small, timestamp
from rules.core import hiding
from rules.core.house import Place, Setting
from rules.core.referee import Referee
from rules.core.wording import Words

_LISTED = 40
_SEE_ALSO = 6


def _mark(words: Words, source: str) -> str:
    return f"‹{words.name('source', source)}›"


def _shown(words: Words, setting: Setting) -> str:
    return words.value(setting.field, setting.value)


def value_lines(words: Words, figures: Figures, settings: Iterable[Setting]) -> Iterator[str]:
    """A line for each lone figure and each row. A row whose figures share a source is marked once."""
    for table, inside in groupby(settings, key=lambda each: each.path[:1]):
        rows = [list(row) for _, row in groupby(inside, key=lambda each: each.path[:2])]
        if len(rows[0][0].path) > 1:
            yield f"__{capital(figures.title(words, table))}__"
        for row in rows:
            name = capital(figures.names(words, row[0].path[:2])[-1])
            sources = {figures.source(each) for each in row}
            parts = [
                " ".join([*figures.names(words, each.path)[2:], f"**{_shown(words, each)}**"])
                + (f" {_mark(words, figures.source(each))}" if len(sources) > 1 else "")
                for each in row
            ]
            yield f"{name}: {' · '.join(parts)}" + (f" {_mark(words, *sources)}" if len(sources) == 1 else "")


def _card(title: str, lines: Iterable[str], words: Words) -> Message:
    return Message(embeds=embeds_of("\n".join(lines), title=title, footer=words.name("ruleset", "title")))


def overview(language: str, book: HouseRules) -> Message:
    words, ruleset = markdown_words(language, book.referee), book.referee.ruleset
    topics = [*(words(f"topic-{each}") for each in ruleset.topics), words("rules-presets")]
    changed = book.version if book.changes else 0
    lines = [words("ruleset-credit"), "", words("rules-topics", topics=" · ".join(topics)), ""]
    if ruleset.text:
        lines.append(small(words("rulebook-rules-note")))
    else:
        lines += [words("house-version", version=changed), small(words("rules-legend"))]
    return Message(embeds=embeds_of("\n".join(lines), title=words("ruleset-title")))


def page(language: str, referee: Referee, found: Sequence[Page]) -> Message:
    """The best match in full, and the titles of the next few."""
    words, figures, best = markdown_words(language, referee), figures_of(referee), found[0]
    topics = referee.ruleset.topics
    if best.topic:
        lines = [words(f"topic-{best.topic}.text"), ""]
        lines += value_lines(
            words, figures, (each for key in topics[best.topic] for each in figures.shown_under((key,)))
        )
    else:
        lines = list(_place_lines(words, figures, best.place))
        home = next((topic for topic, keys in topics.items() if best.place[0] in keys), None)
        lines += ["", f"__{words(f'topic-{home}')}__", words(f"topic-{home}.text")] if home else []
    others = [words.quote(each.title) for each in found[1:] if each.title != best.title and len(each.place) < 3]
    if others:
        lines += ["", small(words("rules-see-also", topics=" · ".join(others[:_SEE_ALSO])))]
    return _card(words.quote(best.title), lines, words)


def _place_lines(words: Words, figures: Figures, place: Place) -> Iterator[str]:
    yield from value_lines(words, figures, figures.shown_under(place))
    if place == (hiding.KEY,):
        yield from _hidden(words, figures.referee) or [words.name("name", "nothing")]
    if hint := words.hint(*list(figures.scopes(place))[-1]):
        yield hint
    setting = figures.by_path.get(place)
    if setting and place in figures.defaults and figures.is_changed(setting):
        yield small(words("house-default", value=words.value(setting.field, figures.defaults[place])))


def _hidden(words: Words, referee: Referee) -> list[str]:
    gear = hiding.named(referee.sheet_fields, referee.values.hidden)
    presets = tuple(key for key in referee.values.presets if key not in referee.offered_presets)
    return [words("house-hidden", gear=gear, preset=presets, count=len(presets))] if gear else []


def hiding_lines(words: Words, referee: Referee, was: Collection[str], now: Collection[str]) -> Iterator[str]:
    for how, keys in (("hidden", set(now) - set(was)), ("unhidden", set(was) - set(now))):
        if keys:
            yield words(f"house-now-{how}", gear=hiding.named(referee.sheet_fields, sorted(keys)))


def house_place(language: str, book: HouseRules, place: Place) -> Message:
    words, figures = markdown_words(language, book.referee), figures_of(book.referee)
    lines = list(_place_lines(words, figures, place))
    if (setting := figures.by_path.get(place)) and setting.source == "house":
        lines.append(small(bounds(words, setting)))
    return _card(capital(figures.title(words, place)), lines, words)


def house_summary(language: str, book: HouseRules) -> Message:
    words, figures = markdown_words(language, book.referee), figures_of(book.referee)
    changed = list(value_lines(words, figures, filter(figures.is_changed, figures.by_path.values())))
    changed = [*_hidden(words, book.referee), *changed]
    lines = [words("house-version", version=book.version), *(_first(changed) or [words("house-unchanged")]), ""]
    lone = (each for each in figures.by_path.values() if len(each.path) == 1 and figures.source(each) == "house")
    lines += [*value_lines(words, figures, lone), ""]
    table = "weapons" if "weapons" in figures.open_tables else figures.open_tables[0]
    lines += [
        words("house-how", table=words.name("value", table)),
        words("house-open-tables", value=figures.open_tables),
    ]
    title = words("house-title", ruleset=words.name("ruleset", "title"))
    return Message(embeds=embeds_of("\n".join(lines), title=title))


def _first(lines: list[str], most: int = _LISTED) -> list[str]:
    return lines if len(lines) <= most else [*lines[:most], f"… (+{len(lines) - most})"]


def difference(language: str, before: Referee, after: Referee) -> list[str]:
    was, now = markdown_words(language, before), markdown_words(language, after)
    old, new, lines = Figures(before), Figures(after), []
    for row, settings in groupby(new.by_path.values(), key=lambda each: each.path[:2]):
        inside = list(settings)
        if inside[0].path not in old.by_path:
            *_, line = value_lines(now, new, inside)
            lines.append(f"{capital(new.title(now, row[:1]))}, {now('house-row-added')} › {line}")
            continue
        for each in inside:
            if each.value != (earlier := old.by_path[each.path]).value:
                lines.append(f"{capital(new.title(now, each.path))}: {_shown(was, earlier)} → **{_shown(now, each)}**")
    lines += hiding_lines(now, after, before.values.hidden, after.values.hidden)
    gone = dict.fromkeys(path[:2] for path in old.by_path if path not in new.by_path)
    return lines + [f"{capital(old.title(was, row))}: {was('house-row-removed')}" for row in gone]


def _is_withdrawn(referee: Referee, preset: str) -> bool:
    return preset in referee.values.presets and preset not in referee.offered_presets


def amended(language: str, amendment: Amendment) -> Message:
    before, after, unfit = amendment
    words = markdown_words(language, after.referee)
    if after is before:
        return Message(words("house-same"))
    lines = _first(difference(language, before.referee, after.referee))
    if withdrawn := tuple(key for key in before.referee.offered_presets if _is_withdrawn(after.referee, key)):
        lines.append(words("house-presets-withdrawn", preset=withdrawn))
    if unfit:
        lines += ["", words("house-breaks-sheets", count=len(unfit), name=tuple(_first(unfit)))]
    undo = Button(words("button-house-undo"), custom_id("house-undo", after.referee.ruleset.key, after.version))
    title = words("house-title", ruleset=words.name("ruleset", "title"))
    return Message(words("house-saved", version=after.version), embeds_of("\n".join(lines), title=title), [undo])


def history(language: str, book: HouseRules, logged: Sequence[Logged]) -> Message:
    words, lines = markdown_words(language, book.referee), []
    for each in logged:
        user = f"<@{each.actor}>" if each.actor else "—"
        lines.append(
            f"**{words('house-history-line', version=each.version, when=timestamp(each.at, 'f'), user=user)}**"
        )
        lines += _first(difference(language, each.before, each.after), 5)
    title = words("house-title", ruleset=words.name("ruleset", "title"))
    return Message(embeds=embeds_of("\n".join(lines) or words("house-version", version=0), title=title))
