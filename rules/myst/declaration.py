"""Phase 1, declaration: open, free to change until confirmed, and void if nobody will commit.

Nothing here tells an event. Who has declared what is shown by `scene`.
"""

from msgspec.structs import replace

from rules.core.moves import FATO, Answer, Decision
from rules.core.phrases import Phrase, say
from rules.myst import gear, moves, offers, weapon_choice
from rules.myst.sheet import NONE
from rules.myst.state import Declaration, Fight, Fighter

_FLAGS = ("touch", "second_weapon", "cede", "disengage", "protect", "off_hand", "ask_first")


def decisions(fight: Fight) -> list[Decision]:
    """All are asked at once."""
    return [
        _decision(fight, fighter)
        for fighter in fight.state.fighters.values()
        if fighter.out is None and fighter.turn.status in ("undeclared", "unconfirmed")
    ]


def _decision(fight: Fight, fighter: Fighter) -> Decision:
    offered = offers.offer(fight, fighter)
    choices, shortcuts = moves.declarations(offered)
    safe = "confirm" if offered.confirm else "wait" if offered.helpless else "guard"
    prompt = _prompt(fight, fighter, offered)
    topic = f"declare-{fight.state.round}"
    return Decision(fighter.id, topic, prompt, choices, safe, shortcuts=shortcuts, follow_up=safe == "confirm")


def _prompt(fight: Fight, fighter: Fighter, offered: moves.Offer) -> Phrase:
    main = gear.held(fighter)
    if offered.confirm:
        return Phrase("prompt-confirm")
    if offered.busy:
        return say("prompt-continue", rounds=fighter.task)
    if offered.helpless:
        return Phrase("prompt-helpless")
    if offered.manner == "throw" or (offered.manner == "bare" and gear.in_hand(fight, fighter).weapon.missile):
        return say(f"prompt-{offered.manner}", weapon=main)
    if offered.manner in ("none", "missile"):
        return Phrase("prompt-too-far" if offered.manner == "none" else "prompt-missile")
    return _priority_prompt(fight, fighter, offered.attack.targets)


def _priority_prompt(fight: Fight, fighter: Fighter, targets: tuple[str, ...]) -> Phrase:
    state = fight.state
    if state.first_round or state.options.crowd or fighter.clear:
        return Phrase("prompt-first-round")
    if clear := tuple(each for each in targets if state.fighters[each].clear):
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
    declared, before = read(fight, given), public(fight, fighter)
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


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """The fighter will do nothing this round, and is not asked again."""
    fighter.turn.declared, fighter.turn.status = Declaration("wait", protect=fighter.turn.declared.protect), "final"
    _announce(fight, fighter)


def read(fight: Fight, given: Answer) -> Declaration:
    """A throw is an attack like any other."""
    fields, is_attack = given.fields.get, given.move in ("attack", "throw")
    weapon, thrown = _weapon(fight, given) if is_attack else ("", False)
    return Declaration(
        "attack" if is_attack else given.move,
        str(fields("target", "")),
        str(fields("aim", NONE)),
        rounds=int(given.number("rounds")) if given.move == "other" else 1,
        weapon=weapon,
        thrown=thrown,
        item="" if is_attack else str(fields("weapon", "")),
        ability=str(fields("ability", "dexterity")),
        **{key: fields(key) is True for key in _FLAGS},
    )


def _weapon(fight: Fight, given: Answer) -> tuple[str, bool]:
    fighter, target = (fight.state.fighters[each] for each in (given.fighter, given.choice("target")))
    arm = weapon_choice.chosen(fight, fighter, given.move, target, given.fields["weapon"])
    assert arm is not None
    return "" if arm.hand == "main" and not arm.thrown else arm.key, arm.thrown


def is_shot(fight: Fight, fighter: Fighter) -> bool:
    return fighter.turn.declared.action == "attack" and gear.wielded(fight, fighter).weapon.kind == "shot"


def public(fight: Fight, fighter: Fighter) -> Declaration:
    """A declaration as the others hear it: a shot's aim is secret, and so is whatever aim it is changed to."""
    declared, secret = fighter.turn.declared, fighter.id in fight.state.sealed or is_shot(fight, fighter)
    return replace(declared, aim=NONE if secret else declared.aim, ask_first=False)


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
