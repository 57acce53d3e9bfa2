"""Ways to get a duel's files, to forge them, and to stage a duel with a Fato's rulings in it."""

import json
from hashlib import sha256
from random import Random

from bot.audit import archive, verifier
from tests.bot.table import text_of


def messages(result):
    return [result.response, *result.followups]


async def files(result):
    return {each.filename: await each.read() for message in messages(result) for each in message.attachments}


async def exported(table, form="json", who=None, **options):
    (data,) = (await files(await table.do(who or table.staff, "audit export", format=form, **options))).values()
    return data


def checked(export, head=None, strict=False):
    data = export if isinstance(export, bytes) else json.dumps(export).encode()
    return verifier.verify(archive.read(data), head, strict=strict)


def rechained(export, change):
    """What a forger would make: `change(body, leaf)` edits each entry, and every digest and hash is made anew."""
    forged, previous = json.loads(json.dumps(export)), "0" * 64
    for number, leaf in enumerate(forged["entries"], 1):
        body = json.loads(leaf["body"])
        change(body, leaf)
        for role, each in leaf.get("enclosed", {}).items():
            body["seals"][role]["digest"] = sha256(bytes.fromhex(each["salt"]) + each["content"].encode()).hexdigest()
        body |= {"number": number, "previous": previous}
        leaf["body"] = json.dumps(body, separators=(",", ":"), ensure_ascii=False)
        forged["head"] = previous = leaf["hash"] = sha256(leaf["body"].encode()).hexdigest()
    return forged


async def everything_shown(table, who, forms=("html", "markdown", "csv", "json"), duel=1):
    """All that the audit gives this member of staff about a duel, as one text."""
    results = [await table.slash(who, "audit export", format=form, duel=duel) for form in forms]
    last = (await table.look(duel)).duel.entries
    results += [await table.slash(who, "audit show", duel=duel, entry=entry) for entry in range(1, last + 1)]
    results += [await table.slash(who, f"audit {name}") for name in ("search", "verify", "dice", "changes")]
    results.append(await table.slash(who, "audit rulings", fato=table.fato))
    texts = [text_of(message) for result in results for message in messages(result)]
    return "\n".join(texts + [data.decode() for result in results for data in (await files(result)).values()])


async def exchange(table, blow="A blow.", guard="A guard."):
    """One attack and its parry, in the default rule set."""
    for move, text in (("attack", blow), ("parry", guard)):
        seen = await table.look()
        await table.move(table.player(seen.duel.player_of(seen.pending[0].fighter)), move, text)


async def ruled_duel(table):
    """A finished duel with a modifier, an overruling, both kinds of undo, and a reopening."""
    await table.roles()
    await table.duel()
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=2, reason="High ground")
    await exchange(table, "Ada lunges at dawn.", "Bruno turns the blade.")
    await table.do(table.fato, "fato overrule", outcome="damage", damage=1, reason="Only a scratch")
    await exchange(table)
    await table.do(table.fato, "fato undo", mode="again", reason="Forgot the rain")
    await table.do(table.fato, "fato resume")
    await table.do(table.fato, "fato undo", mode="choose", reason="Misread the post")
    await table.do(table.bruno, "duel surrender")
    await table.do(table.fato, "fato undo", mode="choose", reason="Tapped by mistake")
    await exchange(table)
    await table.do(table.bruno, "duel surrender")


async def short_duel(table, ruleset):
    """The export of a fight to its second outcome. The first is overruled, and the second undone and resolved again."""
    for who in (table.ada, table.bruno):
        await table.character(who, ruleset, name=f"{who.name.capitalize()} {ruleset}")
    await table.do(table.ada, "duel challenge", opponent=table.bruno, ruleset=ruleset)
    await table.do(table.bruno, "duel accept")
    await table.do(table.fato, "fato modifier", fighter=f"Ada {ruleset}", amount=1, lasting=True, reason="Sun")
    await table.do(table.fato, "fato hold", on=False)
    random = Random(1)
    for command, options in (("overrule", {"outcome": "damage", "damage": 1}), ("undo", {"mode": "again"})):
        await table.step(random)
        while not any(each.strike for each in (await table.journal())[-1].events):
            await table.step(random)
        await table.do(table.fato, f"fato {command}", reason="As I saw it", **options)
    await table.slash(table.fato, "fato resume")
    await table.do(table.bruno, "duel surrender")
    return await exported(table)


def bodies(export):
    return [json.loads(each["body"]) for each in export["entries"]]


def forged(export, number, change):
    """The export with one entry's body changed, and its chain hashed again."""
    return rechained(export, lambda body, leaf: change(body) if body["number"] == number else None)
