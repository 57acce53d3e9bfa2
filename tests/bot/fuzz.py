"""Fuzzes the readers of sheets, workbooks, tags, dice, house files and exports: `python -m tests.bot.fuzz RUNS [SEED]`.

Each input is a good one, damaged. Nothing but a result or a refusal in words may come of it.
"""

import json
import re
import sys
import zipfile
from collections import Counter
from functools import cache
from io import BytesIO
from random import Random
from time import process_time

from bot import textfiles
from bot.audit import archive, findings, packing, verifier
from bot.duels.setup import terms
from bot.house import files
from bot.rolling import request, throw
from bot.sheets import reading
from bot.wording import words_for
from rules import registry
from rules.core import house
from rules.core.errors import Refusal
from rules.core.working import problem
from tests.bot.audit.helpers import rechained
from tests.bot.audit.scribe import Scribe
from tests.bot.sheets.test_communities import FORUM_POST, REFEREES
from tests.bot.sheets.test_workbook import ROSTER, rewritten, workbook
from tests.rules.book.fuzz import NOISE
from tests.rules.prose.posts import read

BITS = [
    *NOISE,
    *":;|\t~_`>●○/\u0301\u200d\u202e",
    *("[b]", "[/b]", "[td]", "[tr]", "<td>", "</table>", "&#", "((", "))", "~~", "||", "```", "🗡️", "ᴀ", "²", "½", "٣"),
    *("Forza", "Nome:", "Arma", "poi", "due", "passi", "x2", "https://", "<@1>", "null", "-0", "1e400", "\\u"),
]
SHEETS = {
    "post.txt": FORUM_POST,
    "table.txt": "[table][tr][td]Forza[/td][td]7 (+3)[/td][/tr][tr][td]Armi[/td][td]ascia, scudo[/td][/tr][/table]",
    "page.html": "<h1>Ilde</h1><table><tr><th>FOR</th><th>DES</th></tr><tr><td>6/10</td><td>●●●○</td></tr></table>",
    "roster.csv": 'Nome;Forza;Arma;Storia\nIlde;6;ascia;"Nata\nlontano"\nTancredi;7;mazza;\n',
    "one.toml": '[[characters]]\nname = "Ilde"\nstrength = 6\nskills = []\n',
    "one.json": '{"nome": "Ilde", "caratteristiche": {"forza": 6}, "armi": ["ascia", "scudo"]}',
}
HOUSES = [
    'ruleset = "bannoch"\nbase_health = 14\nhidden = ["mace"]\n[weapons.Katana]\ndamage = 5\ncategory = "light"\n'
    '[presets.Ronin]\nstrength = 6\nweapon = "Katana"\n',
    '{"house": {"base_health": 12, "weapons": {"sword": {"damage": "1,5"}}}}',
]
POSTS = [
    "[Affondo alla testa] Avanza di due passi. ((ot: [finta]?))",
    "[para] [poi attacca, alta] *He cuts at her leg.*",
]
ROLLS = ["6x 4d6k3", "12d6!!>=7", "(1d8+2)*2 # loot", "1d20+5>=15 dex save", "4dF+d%/2[fire]"]
VALUES = [None, True, -1, 0, 10**30, 1.5, "", "f9", [], {}, [[]], {"a": 1}]


def damaged(random, text):
    for _ in range(random.choice([1, 2, 3, 8])):
        start = random.randrange(len(text) + 1)
        end = min(len(text), start + random.choice([0, 0, 1, 4, 30]))
        piece = random.choice([random.choice(BITS), random.choice(BITS), text[start:end] * 2, ""])
        text = text[:start] + piece * random.choice([1, 1, 1, 3, 40, 600]) + text[end:]
    return text


def any_referee(random):
    return REFEREES[random.choice(["bannoch", *REFEREES])]


def sheet(random):
    name, referee = random.choice(list(SHEETS)), any_referee(random)
    data = damaged(random, SHEETS[name]).encode(random.choice(["utf-8", "utf-8", "utf-16"]))
    return referee, lambda: _reported(reading.read(data, name, referee))


def _reported(batch):
    return [*batch.notes, *(phrase for each in batch.sheets for phrase in (*each.report, *each.kept))]


@cache
def _workbook():
    data = workbook(PG=ROSTER)
    return data, zipfile.ZipFile(BytesIO(data)).namelist()


def book(random):
    data, parts = _workbook()
    data = rewritten(data, random.choice(parts), lambda part: damaged(random, part.decode()).encode())
    at = random.randrange(len(data) * 4)
    return REFEREES["bannoch"], lambda: _reported(reading.read(data[:at] + data[at + 1 :], "", REFEREES["bannoch"]))


def tags(random):
    referee, text = REFEREES[random.choice(registry.available())], damaged(random, random.choice(POSTS))[:4000]

    def run():
        if (chance := random.random()) < 0.7:
            read(referee.ruleset.key, "attack", text, free=chance < 0.35)
        elif chance < 0.9:
            terms.read_terms(referee, damaged(random, "duello di allenamento a 10 metri [5 turni]")[:300], 0)
        else:
            terms.read_pace(damaged(random, "1h30m")[:300])

    return referee, run


def dice(random):
    text = damaged(random, random.choice(ROLLS))[:300]
    return None, lambda: throw.throw(request.read(text).expression, random.choice) and ()


def house_file(random):
    referee, data = REFEREES["bannoch"], damaged(random, random.choice(HOUSES)).encode()

    def run():
        _, typed = files.parse(textfiles.decode(data), "bannoch")
        house.changed_values(referee.ruleset, house.read_changes(referee.ruleset, typed))

    return referee, run


@cache
def _export(key):
    return archive.write(Scribe(REFEREES[key], 0, most=12).archive).decode()


def export(random):
    """Most are hashed again, so that the damage gets past the chain to the other checks."""
    text = _export(random.choice(list(REFEREES)))
    target = random.randint(1, len(json.loads(text)["entries"]))

    def change(body, _):
        node = body if body["number"] == target else None
        while node:
            key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if key != "seals" and (not (node[key] and isinstance(node[key], dict | list)) or random.random() < 0.2):
                node[key], node = random.choice(VALUES), None
            elif key != "seals":
                node = node[key]

    text = json.dumps(rechained(json.loads(text), change)) if random.random() < 0.7 else damaged(random, text)

    def run():
        report = verifier.verify(archive.read(packing.unpack(text.encode())), strict=True)
        findings.lines(random.choice(["it", "en"]), report)

    return None, run


READERS = {each.__name__: each for each in (sheet, book, tags, dice, house_file, export)}


def tried(name, seed):
    """Whether the input was read, and the processor time that reading or refusing it took."""
    random = Random(seed)
    referee, run = READERS[name](random)
    started, words = process_time(), words_for(random.choice(["it", "en"]), referee)
    try:
        said, is_read = run() or (), True
    except Refusal as refusal:
        said, is_read = refusal.problems, False
    for each in said:
        assert not re.fullmatch(r"[a-z-]*", problem(words, each)), f"{each.key} has no wording"
    return is_read, process_time() - started


def main(runs, first=0):
    for name in READERS:
        tally, times = Counter(), []
        for seed in range(first, first + runs):
            try:
                is_read, seconds = tried(name, seed)
            except Exception as error:
                tally["crashed"] += 1
                print(name, seed, repr(error)[:200])
            else:
                tally["read" if is_read else "refused"] += 1
                times.append((seconds, seed))
        print(name, dict(tally), "slowest {:.2f} s, at seed {}".format(*max(times[20:])), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
