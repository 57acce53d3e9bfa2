"""How players end a fight themselves: surrender and truce."""

from bot.cards import board
from bot.duels import steps
from bot.duels.beats import Speech
from bot.duels.sitting import Sitting
from bot.errors import refuse
from rules.core.phrases import say
from rules.core.rulings import End, Remove
from rules.core.state import Ending


def surrender(sitting: Sitting, fighter: str = "", text: str = "") -> None:
    """For one of the caller's fighters, or with none named for them all."""
    mine = sitting.my_seats()
    sitting.must_be_under_way()
    if fighter and sitting.seat(fighter) not in mine:
        refuse("not-your-fighter", who=sitting.seat(fighter).id)
    leaving = [seat for seat in ([sitting.seat(fighter)] if fighter else mine) if seat in sitting.standing()]
    if not leaving:
        refuse("not-in-the-fight", who=mine[0].id)
    if text:
        sitting.story.append(Speech(leaving[0].id, sitting.caller.name, text, sitting.duel.entries + 1))
    for seat in leaving:
        if sitting.state.ending is None:
            steps.rule(sitting, Remove(seat.id, "surrendered"), text=text if seat is leaving[0] else "")


def truce(sitting: Sitting, *, must_be_offered: bool = False) -> None:
    """Offers a truce or agrees to one. It holds once everyone still standing has; any move withdraws it."""
    duel, user = sitting.duel, sitting.caller.user
    mine = sitting.my_seats()
    sitting.must_be_under_way()
    if must_be_offered and not duel.truce:
        refuse("no-truce-on-offer")
    if user in duel.truce:
        refuse("truce-already-offered")
    if not any(seat in sitting.standing() for seat in mine):
        refuse("not-in-the-fight", who=mine[0].id)
    if not duel.sparring and any(seat.npc for seat in sitting.standing()):
        refuse("truce-with-npcs")
    duel.truce.append(user)
    waiting = sorted({seat.user for seat in sitting.standing() if seat.user} - set(duel.truce))
    if not waiting:
        steps.rule(sitting, End(Ending(None, "truce")))
        return
    sitting.note("truce_offered", fighter=mine[0].id)
    sitting.post(board.truce_offer(sitting, say("truce-offered", who=mine[0].id), waiting))
