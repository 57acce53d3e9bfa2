import hashlib
import hmac
import json
from collections import Counter

from bot.journal.dice import ProvableDice, face


def test_a_die_is_an_hmac_of_the_secret():
    secret = "ab" * 32
    drawn = hmac.new(bytes.fromhex(secret), b"77|f1|attack|2|0", "sha256").digest()
    assert face(secret, "77", "f1", "attack", 2, 10) == int.from_bytes(drawn[:8]) % 10 + 1


def test_the_faces_are_even():
    dice = ProvableDice("00" * 32, "1")
    counts = Counter(dice.roll("f1", "attack", 10) for _ in range(20000))
    # 27.9 is the chi-squared that fair dice pass 999 times in 1,000 with nine degrees of freedom.
    assert sum((counts[each] - 2000) ** 2 / 2000 for each in range(1, 11)) < 27.9


def test_one_rollers_dice_do_not_depend_on_what_else_was_rolled():
    first, second = ProvableDice("01" * 32, "1"), ProvableDice("01" * 32, "1")
    second.roll("f2", "attack", 20), second.roll("f1", "damage", 20)
    assert [first.roll("f1", "attack", 20) for _ in range(9)] == [second.roll("f1", "attack", 20) for _ in range(9)]


async def test_the_stored_bytes_are_chained_and_hold_nothing_personal(table):
    await table.duel()
    ended = await table.finish(text="Secret diary")
    previous, secret = "0" * 64, ended.duel.secrets[0]
    rows = table.sql("SELECT body, hash, enclosed FROM entries ORDER BY number")
    for body, stored, enclosed in rows:
        entry = json.loads(body)
        assert (entry["previous"], stored) == (previous, hashlib.sha256(body).hexdigest())
        assert not [each for each in ("Ada", 'ada"', "Secret diary", str(table.ada.id)) if each.encode() in body]
        for role, item in json.loads(enclosed).items():
            digest = hashlib.sha256(bytes.fromhex(item["salt"]) + item["content"].encode()).hexdigest()
            assert entry["seals"][role]["digest"] == digest
        for roller, purpose, index, sides, rolled in entry.get("dice", []):
            assert face(secret, entry["nonce"], roller, purpose, index, sides) == rolled
        previous = stored
    commitment = hashlib.sha256(bytes.fromhex(secret)).hexdigest()
    assert json.loads(rows[0][0])["commits"] == commitment
    assert commitment in table.story
    assert json.loads(rows[-1][0])["reveals"] == [secret]
    assert not any(secret.encode() in body for body, _, _ in rows[:-1])
