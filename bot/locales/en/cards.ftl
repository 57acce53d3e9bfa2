## The challenge

challenge-title = { $status ->
    [challenge] ⚔️ Challenge { $number }
    [staging] ⚔️ Fight { $number }, being set up
   *[other] ⚔️ Duel { $number }
}
challenge-call = **{ $other }**, do you accept the challenge of { $who }?
challenge-confirm = **{ $who }**, you had not seen the sheet of { $other }. Do you confirm?
challenge-lapses = ⏳ Lapses { $when }
challenge-declined = { $who } declines the challenge of { $other }.
challenge-withdrawn = { $who } takes back the challenge to { $other }.
challenge-lapsed = Challenge { $number } has lapsed unanswered.
staging-call = The Fato is setting up a fight. Ask to join before it starts.
terms-line = **Terms:** { $terms }
terms-note = Also agreed: “{ $text }”
terms-house-rules = with this server's house rules
terms-pace = { $pace } a move
terms-silence-freezes = silence calls a Fato
terms-silence-safe = silence makes the safe move
pace-untimed = untimed
pace-minutes = { $count } min
pace-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
pace-days = { $count } days
sheet-is-preset = preset “{ $preset_name }”
sheet-is-self-written = self-written sheet
sheet-is-hidden = Only the Fato knows this sheet.
sheet-is-to-come = Has no character yet, and will pick a preset on accepting.
sheet-wounds = Carries { $amount } damage from earlier fights.
sheet-awaits-approval = { $what ->
    [change] ⏳ A change to this sheet is waiting for staff.
   *[sheet] ⏳ This sheet is waiting for staff.
}
join-with = **{ $name }** asks to join the fight beside { $who }.
join-alone = **{ $name }** asks to join the fight on a side of their own.
join-turned-down = { $name } does not join the fight.
side-alone = A side of their own

## The story

duel-title = Duel { $number } · { $ruleset }
duel-number = Duel { $number }
duel-opens = The fight begins: { $who }.
card-footer = 📜 Duel { $number } · #{ $entry }
written-by = written by { $name } · #{ $entry }
narrated-by = Narrated by { $name } · #{ $entry }
narration-author = 🎭 The Fato
corrects-entry = corrects #{ $entry }
standing-defence-made = { $who } has a standing defence.
safe-move-made = ⌛ Time is up, so { $who } makes the safe move. { $left ->
    [one] One more silence in a row forfeits.
   *[other] { $left } more silences in a row forfeit.
}
truce-offered = 🏳️ **{ $who }** offers a truce. It holds if everyone agrees before the next move.
ending-secret = The dice's secret: `{ $secret }`
ending-head = The log's head at #{ $entry }: `{ $hash }`
contest-title = 🏁 Contest
asked-by = 📜 Asked for by { $name }

## The board

call = { $people }, { $status ->
    [challenge] a challenge is waiting for you.
    [frozen] the duel is frozen and waits for you.
   *[running] it is your turn.
}
call-fato = { $role }, a frozen duel is waiting for a Fato.
played-by = played by { $name }
board-turn = ▶️ **{ $who }** · { $prompt }
board-narrate = ✒️ There is no Fato here: whoever acts next may narrate this outcome in their prose.
board-held = ⚖️ The outcome is with the Fato.
board-replay = When play resumes, the withdrawn moves are resolved again with the same dice.
board-frozen = { $waiting ->
    [fato] ❄️ **Frozen.** { $name } is the Fato.
    [overdue] ❄️ **Frozen.** No Fato came, so the players may resume or close the duel.
   *[queue] ❄️ **Frozen,** waiting for a Fato.
}
board-deadline = ⏳ { $waits ->
    [queue] If no Fato comes, the players may settle it { $when }
    [fato] The Fato's time runs out { $when }
   *[turn] Time runs out { $when }
}
board-out = { $why ->
    [surrendered] surrendered
    [fled] fled
    [bloodied] bloodied
    [removed] left the fight
    [forfeited] forfeited
   *[defeated] defeated
}
reminder = ⏰ It is your turn, and time runs out { $when }.

## Freezes

duel-frozen = { $cause ->
    [silence] ❄️ Time is up for { $who }, so the duel is frozen.
    [needs_fato] ❄️ This fight can go on only under a Fato, so it is frozen.
   *[other] ❄️ { $name } freezes the duel{ $has_text ->
        [yes] : “{ $text }”
       *[no] .
    }
}
duel-resumed = { $name } lets the duel go on.
duel-shelved = Duel { $number } waits for a Fato without holding this channel.
duel-moved = Duel { $number } goes on here: { $who }.
duel-moved-away = { $name } has moved duel { $number } to [another channel]({ $url }). If you cannot see it there, bring it back with /duel move.
no-fato-came = No Fato has taken this duel in time.
staff-heading = **[Duel { $number }]({ $url })** · { $who }
staff-won = Won by { $who }.

## Buttons and forms

button-accept = Accept
button-confirm = Confirm
button-decline = Decline
button-consent = Let them in
button-join = Join
button-truce = Agree to the truce
button-take = Take the chair (Fato)
button-take-duel = Take { $number }
button-panel = Fato's panel
button-resume = Resume
button-abandon = Close as abandoned
button-restore = Bring back
button-reopen = Reopen the form
form-prose = Your prose (optional)
form-prose-required = Your prose
form-move = Your move
form-flags = Also
form-more = More
form-more-hint = As tags: { $text }
form-range = From { $low } to { $high }.
form-write = Add prose
form-surrender = Surrender
form-correct = Correct your prose
