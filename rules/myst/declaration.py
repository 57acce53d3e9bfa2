"""Phase 1, declaration: open, free to change until confirmed, and void if nobody will commit.

Nothing here tells an event. Who has declared what is shown by `scene`.
"""

from msgspec.structs import replace

from rules.core.moves import FATO, Answer, Decision
from rules.core.phrases import Phrase, say
from rules.myst import cover, distance, gear, moves, two_weapons
from rules.myst.sheet import NONE
from rules.myst.state import Declaration, Fight, Fighter


def decisions(fight: Fight) -> list[Decision]:
    """All are asked at once."""
    return [
        _decision(fight, fighter)
        for fighter in fight.state.fighters.values()
        if fighter.out is None and fighter.turn.status in ("undeclared", "unconfirmed")
    ]


def offer(fight: Fight, fighter: Fighter) -> moves.Offer:
    weapon = gear.weapon(fight, fighter)
    gaps = {enemy.id: distance.gap(fighter, enemy) for enemy in fight.state.enemies_of(fighter)}
    targets, distant = [], []
    for enemy in sorted(gaps, key=gaps.__getitem__):
        if distance.reaches(weapon, fighter, fight.state.fighters[enemy]):
            targets.append(enemy)
        if gaps[enemy]:
            distant.append(enemy)
    return moves.Offer(
        tuple(targets),
        tuple(distant),
        secret_aim=weapon.kind == "shot",
        second_weapon=two_weapons.can_strike_twice(fight, fighter),
        disengage=len(distant) < len(gaps) and "cornered" not in fighter.conditions,
        protect=cover.could_protect(fight, fighter),
        busy=fighter.task > 0,
        confirm=fighter.turn.status == "unconfirmed",
    )


def _decision(fight: Fight, fighter: Fighter) -> Decision:
    offered = offer(fight, fighter)
    choices, shortcuts = moves.declarations(offered)
    safe = "confirm" if offered.confirm else "guard"
    prompt = _prompt(fight, fighter, offered)
    return Decision(fighter.id, f"declare-{fight.state.round}", prompt, choices, safe, shortcuts=shortcuts)


def _prompt(fight: Fight, fighter: Fighter, offered: moves.Offer) -> Phrase:
    state = fight.state
    if offered.confirm:
        return Phrase("prompt-confirm")
    if offered.busy:
        return say("prompt-continue", rounds=fighter.task)
    if not offered.targets:
        return Phrase("prompt-too-far")
    if gear.weapon(fight, fighter).missile:
        return Phrase("prompt-missile")
    if state.first_round or state.options.crowd or fighter.clear:
        return Phrase("prompt-first-round")
    if clear := tuple(each for each in offered.targets if state.fighters[each].clear):
        return say("prompt-partly-open", other=clear)
    ahead = state.priority[0] == fighter.id and not any(loser == fighter.id for _, loser in state.upsets)
    return Phrase("prompt-ahead" if ahead else "prompt-behind")


def answer(fight: Fight, given: Answer) -> None:
    """The latest declaration counts as confirmed. Declaring the same thing again only confirms it."""
    fighter = fight.state.fighters[given.fighter]
    turn = fighter.turn
    if given.move == "confirm":
        turn.status = "confirmed"
        return
    declared, before = read(given), public(fight, fighter)
    turn.declared = declared
    if is_shot(fight, fighter):
        fight.seal(fighter.id)
    changed = public(fight, fighter) != before
    if changed:
        turn.changes += bool(before.action)
        _announce(fight, fighter)
    settled = given.flag("final") or turn.changes >= fight.values.changes_to_final
    turn.status = "final" if settled else "confirmed"
    if changed and _all_waver(fight):
        fight.state.phase = "stalled"


def read(given: Answer) -> Declaration:
    fields = given.fields.get
    return Declaration(
        given.move,
        str(fields("target", "")),
        str(fields("aim", NONE)),
        fields("touch") is True,
        fields("second_weapon") is True,
        fields("cede") is True,
        fields("disengage") is True,
        fields("protect") is True,
        int(given.number("rounds")) if given.move == "other" else 1,
    )


def is_shot(fight: Fight, fighter: Fighter) -> bool:
    return fighter.turn.declared.action == "attack" and gear.weapon(fight, fighter).kind == "shot"


def public(fight: Fight, fighter: Fighter) -> Declaration:
    """A declaration as the others hear it: a shot's aim is secret, and so is a change of it."""
    declared = fighter.turn.declared
    return replace(declared, aim=NONE) if is_shot(fight, fighter) else declared


def _announce(fight: Fight, fighter: Fighter) -> None:
    """Those who had declared must answer the news, unless theirs was final."""
    state = fight.state
    for other in state.fighters.values():
        if other.turn.status == "confirmed":
            other.turn.status = "unconfirmed"
    if fighter.id in state.ceding:
        state.ceding.remove(fighter.id)
    if fighter.turn.declared.cede:
        state.ceding.append(fighter.id)


def reopen_impossible(fight: Fight) -> None:
    """A declaration whose target has gone, or been moved out of reach, is asked for again."""
    state = fight.state
    if state.phase not in ("declaring", "stalled"):
        return
    for fighter in state.standing():
        if not _possible(fight, fighter):
            fighter.turn.declared, fighter.turn.status = Declaration(), "undeclared"
            state.ceding = [each for each in state.ceding if each != fighter.id]
            state.phase = "declaring"


def _possible(fight: Fight, fighter: Fighter) -> bool:
    declared = fighter.turn.declared
    if not declared.target:
        return True
    offered = offer(fight, fighter)
    return declared.target in (offered.targets if declared.action == "attack" else offered.distant)


def _all_waver(fight: Fight) -> bool:
    least = fight.values.changes_to_void
    return all(fighter.turn.changes >= least for fighter in fight.state.standing())


def all_cede(fight: Fight) -> bool:
    return len(fight.state.ceding) == len(fight.state.priority)


def why_stalled(fight: Fight) -> str:
    return "wavering" if _all_waver(fight) or not all_cede(fight) else "ceding"


def ask_fato(fight: Fight) -> Decision:
    """The Master may declare a stalled round void. With no Fato in the chair, it is."""
    prompt = say("prompt-stalled", why=why_stalled(fight))
    return Decision(FATO, f"stalled-{fight.state.round}", prompt, (moves.VOID_ROUND, moves.PLAY_ON), "void_round")
