## Commands

cmd-character-award = award: For staff or a Fato: give a character PX, which add to its budget of points.
    .player = player: Whose character.
    .amount = amount: How many PX. A negative number takes some back.
    .reason = reason: What for. It is posted in this channel, and logged.
    .name = name: Which one. By default, the one in use.
cmd-setup-budget = budget: Show or set the points that a sheet may cost, the prices, and the PX for a duel.
    .ruleset = ruleset: By default, the one in use.
    .points = points: What each character has to spend. 0 removes the budget.
    .costs = costs: Prices, such as: strength 2, plate 6. A score costs 1 a point and gear is free until set.
    .win = win: The PX for winning a duel.
    .draw = draw: The PX for a draw.
    .loss = loss: The PX for losing one.
choice-px = PX

## The card

character-saved = **{ $name }** is saved, and cannot fight yet.
record-line = Record: **{ $won }** won · **{ $lost }** lost · **{ $drawn }** drawn
record-duel = { $outcome ->
    [won] won
    [lost] lost
    [drawn] drawn
   *[void] no result
}{ $has_name ->
    [yes] {" "}against { $name }
   *[no] {""}
}
button-past-duels = Past duels
past-duels-of = **The duels of { $name }.** Tap one to open it.
past-duels-none = No finished duel is listed here.
past-duels-are-private = Only this character's player and staff can list its duels.
past-duel = **Duel { $number }** · { $who } · { $url }
listed-waiting = { $what ->
    [change] ⏳ a change waits for staff
   *[sheet] ⏳ waits for staff
}
listed-sent-back = { $what ->
    [change] ↩️ a change was sent back
   *[sheet] ↩️ sent back
}
listed-over-budget = ⛔ over the budget
listed-unfit = ⛔ needs mending

## A sheet that changes after a challenge

sheet-is-older-in = { $changes ->
    [accepting] Challenge { $number } still shows the earlier sheet. When you accept, this one takes its place, for your opponent to confirm.
    [asking] Challenge { $number } keeps the earlier sheet, unless you put this one on it.
   *[never] Fight { $number } keeps the earlier sheet.
}
button-new-sheet-in = Use it in challenge { $number }
new-sheet-is-in = Challenge { $number } now has your new sheet.
sheet-on-the-card-stands = The sheet of { $who } has been edited since its card was posted. This fight uses the one on the card.
duel-has-older-rules = The sheet of { $name } is legal today, but { $stage ->
    [challenge] challenge { $number } was made under earlier rules, which do not allow it. Decline it and challenge again, to fight under today's.
   *[fight] fight { $number } keeps earlier rules, which do not allow it. Bring another character.
}

## Budgets and PX

points-spent = Points: **{ $spent }** of { $points }{ $px ->
    [0] {""}
   *[other] , PX included ({ $px })
}.
points-left = { $left } left.
points-over = { $over } over the budget.
price = { $price } pt
price-each = { $price } pt each.
over-budget = That sheet costs { $spent } points, and { $name } has { $points }. Take off { $over } with /character edit, or ask staff for PX.
budget-title = Budget: { $ruleset }
budget-none = There is no budget: a sheet may have any legal values. Give `points` to set one.
budget-of = Each character has **{ $points }** points, and any PX on top.
budget-prices = Prices: { $prices }
budget-how = A score's price is for each of its points. Whatever is not listed is free.
budget-px = PX for a duel: **{ $won }** for a win, **{ $drawn }** for a draw, **{ $lost }** for a loss.
budget-presets = The presets cost: { $costs }
budget-dear-presets = These presets are over the budget, and must be trimmed before they can fight: { $preset_name }.
budget-overspent = { $count ->
    [one] One character is over the budget, and cannot fight until edited or given PX: { $name }.
   *[other] { $count } characters are over the budget, and cannot fight until edited or given PX: { $name }.
}
budget-needs-points = This rule set has no budget yet. Give `points` as well.
budget-off-alone = 0 points removes the budget, so no price or PX can go with it.
budget-bad-cost = “{ $text }” is not a price. Write a name and a number up to { $most }, as in “strength 2”, with commas between them.
budget-points = points
budget-won = PX for a win
budget-drawn = PX for a draw
budget-lost = PX for a loss
budget-scores = scores
    .aliases = every score, all scores, stats
award-needs-a-role = Only staff or a Fato can award PX.
award-needs-a-budget = The rule set of { $name } has no budget on this server, so PX would buy nothing. Set one with /setup budget.
award-needs-both = Give an amount other than 0, and a reason.
award-takes-too-many = { $name } has only { $amount } PX to take back.
award-given = { $player }, **{ $name }** gains { $amount } PX: “{ $text }”
award-taken = { $player }, **{ $name }** loses { $amount } PX: “{ $text }”
award-done = **{ $name }** now has { $amount } PX.
px-earned = { $who } gains { $amount } PX.
px-taken-back = { $who } gives back { $amount } PX.
change-of-px = **{ $name }**, a character of { $owner }: PX
change-by-duel = duel { $number }
changed-description = description
changed-daily_healing = Healing each day
changed-healer_role = Healer role
changed-budgets = Budget

## Settings

settings-changed = ✏️ { $change }
settings-budgets = Budgets: { $text }
settings-channel-removed = The staff channel is removed: { $channel } will no longer hear of endings, freezes, rulings and sheets to approve.
settings-approval-on = The characters that exist stay approved. From now on, new and changed sheets wait for staff.
settings-sheets-freed = No longer waiting, and in force as last written: { $name }.
settings-changes-refused = A change that staff sent back is dropped, and the approved sheet stays, for: { $name }.
settings-wounds-off = Old wounds are set aside, and count again if you turn this back on.
settings-undo-is-late = That setting has changed again since, so this button no longer applies.
button-no-healer = Remove the healer role
erasure-is-done-already = That erasure has already been carried out.
