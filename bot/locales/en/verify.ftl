## Verifying

verify-title = { $passed ->
    [yes] ✅ { $name } verifies
    [partly] ☑️ { $name } verifies, with steps unconfirmed
   *[no] ❌ { $name } does not verify
}
verify-the-file = The file
verify-passed = Verified. Entries in the chain: { $entries }. Dice checked: { $dice }. Totals checked: { $totals }.
verify-unfinished = The duel has not ended in this log, so its latest secret is not revealed, and the dice drawn from it are not checked.
verify-no-head = No posted head was given, so a wholly rewritten log would pass too. The head at #{ $entry } is { $hash }: compare it with the channel.
verify-confirmed = The posted head confirms the log up to #{ $entry }.
verify-unconfirmed = Unconfirmed, since they come after that head: { $entries }.
verify-withheld = Withheld from this copy, and not checked: { $parts }.
verify-erased = Erased at #{ $entry }{ $confirmed ->
    [yes] {""}
   *[no] , which no posted head confirms
}: { $parts }.
verify-bad-entry = The first bad entry is #{ $entry }: { $problem }
part-prose = prose
part-reason = reason
part-terms = terms
part-name = fighter's name
part-person = identity
part-answer = choice
part-ruling = ruling
part-events = events
part-state = state
fault-hash = its text does not match its hash.
fault-unreadable = it is not a well-formed entry.
fault-order = entry #{ $found } is in its place, so entries were dropped or reordered.
fault-link = it does not follow from the entry before it.
fault-ends-early = it is missing. The log stops short of its own head, so it was truncated or its end was altered.
fault-content = its “{ $text }” is not what was sealed.
fault-missing = its “{ $text }” is missing, and no erasure or secret accounts for that.
fault-opening = a log has one opening, which comes first and publishes the hash of a secret.
fault-secret = the secrets that it reveals do not match the published hashes.
fault-stale-secret = it uses a secret that was already known, or not the latest.
fault-repeat = it does not reuse the nonce and the secret of a withdrawn entry, as it claims to.
fault-nonce = it uses an earlier entry's nonce.
fault-bad-die = its die { $place } is out of order or has an impossible face.
fault-die = its die { $place } shows { $found }, but the secret gives { $due }.
fault-faces = it shows a roll whose dice were not drawn.
fault-total = its total of { $found } does not follow from its dice and terms.
fault-head = No entry has the posted head. The log was rewritten, or is another duel's, or its last entry, #{ $last }, came before that card.

## Replaying

export-is-newer = This export was written by a later release of Fato, in a format or under rules that this one lacks. Upgrade Fato to check it.
verify-replayed = Steps replayed under the rules of { $name }, with the same events, dice and state: { $count }.
verify-house-rules = The log says that these house rules were in force: { $text }.
verify-own-rulebook = The log brings its own rulebook file, whose SHA-256 is { $hash }. Compare it with the server's.
verify-unchecked = Unchecked, since what the rules would need is withheld: { $entries }.
verify-passed-in-part = The chain and the dice hold, but not every step is confirmed. Entries in the chain: { $entries }. Dice checked: { $dice }. Totals checked: { $totals }.
verify-doubt = Unconfirmed, #{ $entry }: { $problem }
verify-more-doubts = Unconfirmed too: { $entries }.
verify-correction = { $entries } came before a correction that may explain it: { $correction }
verify-rolled-afresh = After an undo, the same move was chosen again and had new dice: { $entries }.
verify-erased-later = Missing, as if erased after this log's last entry, which only a later export can confirm: { $parts }.
correction-clock = The journal's times no longer follow the host's clock when it is set back.
fault-stray = it has a key, “{ $text }”, that is no part of the format.
fault-seal = its “{ $text }” is sealed in a way that the bot never seals it.
fault-older = it claims older rules, or an older format, than the entry before it.
fault-part = its “{ $text }” does not belong with the rest of it.
fault-time = its time is earlier than that of the entry before it.
fault-undo = it does not withdraw the latest steps and go back to before them, as an undo does.
fault-no-fato = it is a ruling that no Fato answers for.
fault-nobodys = neither a person nor the bot made this step.
fault-rolled-again = it resolves a step again after an undo, but with new dice.
fault-other-step = it claims to resolve #{ $entry } again, but is not the same move or ruling.
fault-cites = it cites a Fato's modifier from #{ $entry }, and no such modifier was in force.
fault-ruleset = its rules, “{ $text }”, are none that this release of Fato can play.
fault-value = it gives “{ $text }” a value that no server can give it.
fault-not-over = it closes a fight that has not ended.
fault-unplayable = the rules cannot resolve it from the state before it.
fault-side = it moves { $who } to another side.
fault-winner = it gives the victory to a side that is not the last one standing.
fault-secret-part = it differs from the rules in a part that you may not see.
differs-refused = the rules refuse it: { $due }
differs-hit = { $attack } against { $against } is { $hit ->
    [yes] a hit, but the log says it missed
   *[no] a miss, but the log says it hit
}.
differs-attempt = { $attack } against { $against } is { $hit ->
    [yes] a success, but the log says it failed
   *[no] a failure, but the log says it succeeded
}.
differs-overruled = the Fato ruled it { $hit ->
    [yes] a success, but the log says it failed
   *[no] a failure, but the log says it succeeded
}.
differs-numbers = the rules compare { $attack } against { $against }, but the log has { $found } against { $versus }.
differs-damage = { $who }'s blow deals { $due } damage, but the log says { $found }.
differs-harm = { $who } has taken { $due } damage in all, but the log says { $found }.
differs-roll = the rules give “{ $due }”, but the log has “{ $found }”.
differs-faces = the dice that were drawn for it give “{ $due }”, but the log has “{ $found }”.
differs-told = the rules say “{ $due }”, but the log says “{ $found }”.
differs-untold = the rules say “{ $due }”, and the log does not.
differs-extra-event = it has an event, “{ $text }”, that the rules do not give.
differs-sheet = { $who }'s sheet has { $sheet_name } { $text }, but the log changes it to { $name }.
differs-result = by the rules { $due }, but by the log { $found }.
differs-value = the rules leave { $near } at { $text }, but the log has { $name }.
differs-missing-die = the rules roll a d{ $sides } for { $who } ({ $roll_name }) that is not among its dice.
differs-spare-die = its die { $place } is drawn, and the rules never use it.
differs-dice-order = its dice are not in the order in which the rules draw them.
result-open = the fight goes on
result-drawn = nobody wins
result-won = the fight goes to { $who }
