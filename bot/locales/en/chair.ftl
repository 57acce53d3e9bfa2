## In the channel

fato-sits = ⚖️ { $name } is now the Fato of this duel.
fato-leaves = ⚖️ { $name } leaves the Fato's chair.
staging-called-off = Fight { $number } is called off.
fato-is-absent = ⚖️ The Fato has been away too long, and leaves the chair.
hold-on = From now on, outcomes wait for the Fato.
hold-off = From now on, outcomes stand by themselves.
verdict-title = ⚖️ The Fato rules
verdict-reason = Reason: *{ $text }*
verdict-by = { $name }, { $dice ->
    [seen] having seen the dice
    [between] after the last outcome
   *[unseen] before the dice
}
verdict-test = A test is called for.
verdict-end = The duel ends here.
verdict-act = The Fato moves for { $who }.
verdict-overrule = { $change ->
    [miss] The blow is overruled: it misses.
    [damage] The blow's damage is overruled.
   *[hit] The blow is overruled: it hits.
}
verdict-undo = { $mode ->
    [choose] The fight goes back, and the players choose again.
   *[again] The fight goes back, to be resolved again with the same moves and dice.
}
entries-withdrawn = ↩️ { $count ->
    [one] Entry #{ $first } is withdrawn.
   *[other] Entries #{ $first } to #{ $last } are withdrawn.
}
duel-reopened = The duel is open again.
withdrawn-mark = ↩️ **Withdrawn by the Fato** at #{ $entry }.
replay-stopped = What was chosen next for { $who } no longer applies, and must be chosen again if it is still asked.

## The panel

panel-heading = **Your panel for duel { $number }.** { $status ->
    [staging] Add NPCs, let players join, then start.
    [frozen] It is frozen until you resume it.
    [ended] It has ended.
   *[running] It is running.
} { $hold ->
    [round] Outcomes wait for you, a round at a time.
    [on] Outcomes wait for you.
   *[off] Outcomes stand by themselves.
}
held-title = Waiting for you
held-outcome = { $hit ->
    [yes] { $who } would hit { $target } for { $damage } damage.
   *[no] { $who } would not hit { $target }.
}
panel-start = Start the fight
panel-resume = Resume
panel-freeze = Freeze
panel-publish = Publish
panel-publish-narrate = Publish with narration
panel-hold = Hold outcomes
panel-unhold = Stop holding
panel-overrule = Overrule
panel-modifier = Modifier
panel-condition = Condition
panel-test = Test
panel-narrate = Narrate
panel-undo = Undo
panel-npc = Add NPCs
panel-act = Move for a player
panel-remove = Remove a fighter
panel-end = End the duel
panel-leave = Leave the chair
ask-fighter = Fighter
ask-reason = Reason, which everyone will see
ask-text = Narration
ask-amount = Amount
    .hint = Such as 2 or -1. 0 lifts all your modifiers on this fighter.
ask-applies = Applies to
ask-span = Lasts
ask-what = What changes
ask-value = Value
    .hint = A number or a choice. For a condition: empty or yes sets it, no or 0 clears it.
ask-score = Score
ask-difficulty = Difficulty
    .hint = Empty for the rule set's usual one.
ask-outcome = The outcome becomes
ask-damage = Damage
    .hint = Empty to let the rules work it out.
ask-mode = Then
ask-entry = From entry
    .hint = The # under a card. Empty for the last exchange.
ask-outcome-entry = The outcome's entry
    .hint = The # under its card. If that has several blows, add which one: 12/2.
ask-name = Name
ask-side = On the side of
ask-action = Move (the safe one if empty)
ask-tags = Tags
ask-result = Result
ask-winner = Winner
field-amount = The amount
field-count = The number of NPCs
field-difficulty = The difficulty
field-blow = The blow
field-entry = The entry
queue-heading = { $count ->
    [0] No duel is waiting for a Fato.
    [one] One duel is waiting for a Fato.
   *[other] { $count } duels are waiting for a Fato. These { $shown } have waited longest.
}
queue-cause = { $cause ->
    [dispute] Frozen { $when } by { $name }: “{ $text }”
    [silence] Frozen { $when }, when the time of { $name } ran out.
    [needs_fato] Frozen { $when }: its rules need a Fato.
   *[fato] Frozen { $when } by a Fato.
}

## Refusals

not-a-fato = Only someone with this server's Fato role can do that.
own-character-fights = Nobody can be the Fato of a duel in which their own character fights.
chair-is-taken = { $name } is the Fato of this duel. They can hand it over with /fato handover.
not-in-the-chair = You are not the Fato of this duel.
heir-is-not-a-fato = The chair can only go to someone else with the Fato role, which rules out { $name }.
already-staging = Fight { $number } is already being set up in this channel.
ruling-needs-a-reason = Every ruling needs a reason.
ruling-needs-a-fighter = Name the fighter that this is for.
overrule-needs-damage = Give the damage.
ending-needs-a-winner = Name a winner when there is one, and only then.
nothing-to-decide = { $who } has nothing to decide now.
act-one-move = Give one move at a time when you move for a player.
nothing-to-choose = There is nobody to choose for that now.
undo-before-ending = The duel is over. To give it another ending, reopen it first with /fato undo.
nothing-to-undo = There is nothing to undo yet.
entry-cannot-be-undone = Entry #{ $number } is not a move or a ruling that can be withdrawn.
no-outcome-to-overrule = There is no outcome to overrule there.
no-such-blow = Give a blow from 1 to { $most }.
resume-first = Some moves are waiting to be resolved again. Use /fato resume first.
not-an-npc = There is no NPC there.
