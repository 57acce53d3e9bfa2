## In the channel

verdict-undo-ruling = The ruling at #{ $entry } is taken back. All the rest is resolved again with the same dice.
verdict-take-back = The undo at #{ $entry } is taken back: the fight stands as it did before it.
verdict-correction = The ruling at #{ $entry } now comes before the exchange, and counts for its dice.
verdict-set-damage = The blow is overruled: it hits, for { $amount } damage.
reinstated-mark = ↪️ **Stands again** from #{ $entry }.
ruling-cannot-stand = ❗ The ruling at #{ $entry } cannot stand: { $why ->
    [over] the fight now ends before it.
    [choose] it followed from moves that are to be chosen again.
   *[no_longer] the fighter or the action that it was for is no longer there.
}
overruling-cannot-stand = ❗ The overruling of the outcome of { $who } at #{ $entry } cannot stand: { $why ->
    [choose] that move is to be chosen again.
   *[no_longer] that blow or attempt no longer takes place.
}
test-comes-out-otherwise = ❗ The test at #{ $entry } keeps its dice, but now comes out the other way.
hold-round = From now on, each round's outcomes wait for the Fato, and are told together.
board-round-held = ⚖️ The round's outcomes are with the Fato.
board-curtain = The Fato tells this round's outcomes at its end. Health is shown as it was before them.
round-is-untold = You can do that once the Fato has told this round's outcomes.
entry-hidden = { $hidden ->
    [yes] The sheet of { $who } is hidden from now on.
   *[no] The sheet of { $who } is open from now on.
}

## The panel

panel-main = ◀ Back
panel-more = More…
panel-log = Read the log
panel-take-back = Take back the undo
panel-hold-round = Hold by the round
panel-afflict = Your own condition
held-changed = This came out differently, and waits for you
held-so-far = Untold so far this round
undo-would-withdraw = An undo would withdraw
steps-left-out = …{ $count } more…
step-is-sealed = a secret choice
point-is-overruling = Overruling:
point-takes-a-ruling = Takes back this ruling. Resolving again keeps all the rest.
point-takes = Withdraws { $count ->
    [one] one move
   *[other] { $count } moves
} and { $outcomes ->
    [0] no outcome
    [one] one outcome
   *[other] { $outcomes } outcomes
}.
ask-point = Go back to before
ask-other-entry = Or to another entry
    .hint = The # under a card, if it is not in the list.
ask-which-outcome = Which outcome
ask-fighters = Fighters, one or several
ask-condition = Its name
    .hint = Such as “poisoned”.
ask-rounds = Rounds
    .hint = Empty lasts until you lift it. 0 lifts it.
ask-effects = What it does
    .hint = Such as “-1 attack, 2 damage”. Damage, dice (1d4 damage) and “heal 2” come each round.
field-rounds = The number of rounds
group-players = players
    .aliases = the players, all players, pcs
group-npcs = NPCs
    .aliases = the npcs, all npcs, npc

## Refusals

no-undo-to-take-back = There is no undo to take back: that is possible only until someone moves.
entrance-cannot-be-undone = Entry #{ $number } brought a fighter in. To take them out, use /fato remove.
unknown-condition = “{ $text }” is not a condition of these rules.{ did-you-mean } To make up one, use “Your own condition” under “More…” in the panel.
condition-is-the-rules = These rules have a condition “{ $name }” already. Set it with /fato condition, or choose another name.
