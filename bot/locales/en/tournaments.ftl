## Commands

cmd-tournament = tournament: Hold a tournament, or enter one.
cmd-tournament-create = create: Open a tournament for entries in this channel (a Fato or staff).
    .name = name: What it is called.
    .ruleset = ruleset: By default, your character's.
    .format = format: By default, single elimination.
    .terms = terms: For every match. Tags such as [first blood] or [distance 10].
    .pace = pace: The time for each move: 10 min, 48h, 3 days.
    .draw = draw: How entrants are seeded. By default, by dice.
    .wounds = wounds: Whether lasting wounds go from match to match. By default, they do not.
cmd-tournament-join = join: Enter a tournament, or change the character that you entered.
    .character = character: By default, the one in use.
    .tournament = tournament: Which one, if there are several.
cmd-tournament-start = start: Close the entries, make the draw and open the first matches.
    .tournament = tournament: Which one, if there are several.
cmd-tournament-show = show: See a tournament's bracket, with its buttons.
    .tournament = tournament: Which one. By default, the one under way.
cmd-ladder = ladder: See how this server's characters rank.
    .ruleset = ruleset: By default, your character's.
    .season = season: An earlier season's number.
choice-elimination = Single elimination
choice-round_robin = Round robin
choice-dice = By provable dice
choice-ladder = By the ladder
permission-create_public_threads = Create Public Threads
permission-attach_files = Attach Files

## The card

tournament-number = Tournament { $number }
tournament-stage = { $stage ->
    [entering] **Entries are open.** Tap Join to enter with your character.
    [running] **Under way.**
    [finished] 👑 **{ $name }** is the champion.
   *[called_off] **Called off.**
}
tournament-summary = { $format ->
    [elimination] Single elimination
   *[round_robin] Round robin
} · { $draw ->
    [ladder] seeded by the ladder
   *[dice] drawn by dice
} · organised by { $organiser }
tournament-wounds = { $carry ->
    [yes] Wounds carry from match to match.
   *[no] Every match is fought at full health, and leaves no wounds.
}
tournament-rules = { $format ->
    [elimination] Whoever surrenders, leaves or keeps missing deadlines loses. After a draw, or if both fall silent, the better seed goes on.
   *[round_robin] 3 points for a win and 1 for a draw. Ties go by the matches between those tied, then wins, then seed. Whoever surrenders, leaves or keeps missing deadlines loses.
}
tournament-committed = 🔒 The draw's dice come from a secret that is shown at the start. Its hash: `{ $hash }`
tournament-in-a-thread = 🧵 There can be no threads here, so the matches are fought here in turn.
tournament-lacks-threads = 🧵 I lack a permission here ({ $permission_name }), so the matches are fought in this channel in turn.
tournament-lacks-files = 🖼️ I need { $permission_name } here to show the bracket's picture. /tournament show has it.
tournament-entered = **Entrants: { $count }** of at most { $most }
tournament-more-matches = The Matches button lists them all.
tournament-is-at = The tournament is here: { $url }
tournament-nobody-yet = Nobody has entered yet.
tournament-rolled = entry { $entry }, 🎲 { $roll }
tournament-has-left = has left
tournament-proof = { $draw ->
    [ladder] Seeds go by the ladder. Those who were not on it follow, the highest roll first.
   *[dice] Seeds go by the dice, the highest roll first.
} Each roll is a d{ $sides } of the duels' kind, with the entry's number as its roller and `draw` as its purpose.
    🔓 Secret: `{ $secret }`
    Its hash, as the card showed it: `{ $hash }`
    Nonce: `{ $nonce }`
round-of-all = Round { $number }
round-of-bracket = { $left ->
    [0] Final
    [1] Semi-finals
    [2] Quarter-finals
    [3] Round of 16
    [4] Round of 32
   *[5] Round of 64
}
table-columns = W D L Pts
table-figures = { $points } pts · { $won }W { $drawn }D { $lost }L
match-winner-of = winner of #{ $match }
match-live = live
match-is-waiting = waits for a fighter
match-how = { $how ->
    [draw] drawn
    [abandoned] abandoned
    [organiser] the organiser's decision
    [absent] forfeited by absence
   *[walkover] walkover
}
sheet-title = 👑 Champion of **{ $name }**
sheet-more-titles = 👑 Earlier titles: { $count }
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-quit = Leave for good
button-tournament-entrants = Entrants
button-tournament-matches = Matches
button-tournament-organise = Organise
button-tournament-start = Start
button-tournament-decide = Decide a match
button-tournament-remove = Remove an entrant
button-tournament-call-off = Call it off
button-tournament-here = Bring it to this channel

## Entering and leaving

tournament-created = **{ $name }** is open for entries. Begin it with /tournament start.
tournament-joined = { $how ->
    [borrowed] You had no character for these rules, so I made **{ $name }** from the default preset and entered them. To fight with another sheet, edit it or make another, and use /tournament join before the start.
    [changed] Your entry is now **{ $name }**, with today's sheet.
    [same] **{ $name }** is already entered, with this sheet.
   *[new] **{ $name }** is entered, with today's sheet. If you change it before the start, tap Join again.
}
tournament-started = The draw is made. Each match opens as soon as its fighters are free.
tournament-leave-question = If you leave **{ $name }**, you forfeit the match that you are in and any to come. You cannot come back.
tournament-you-left = You have left the tournament.
tournament-left = **{ $name }** leaves the tournament.
tournament-ladder-went-off = The ladder has been turned off, so the draw was made by dice.
no-tournaments = There is no tournament yet. A Fato or staff can open one with /tournament create.
no-such-tournament = I find no tournament “{ $text }” that you can see.
which-tournament = Say which, in the tournament option: { $name }.
tournament-needs-a-role = Only a Fato or staff can create a tournament.
tournament-not-yours = Only the tournament's organiser, or staff, can do that.
tournament-name-taken = A tournament called { $name } is already open.
too-many-tournaments = This server has { $most } open tournaments, as many as it may. Finish one or call one off first.
tournament-thread-is-closed = I cannot post in this thread: it is locked, or private and I am not in it.
tournament-needs-a-pace = A tournament cannot be untimed, or one silent player would hold up everyone. Give a pace of up to 30 days.
tournament-needs-the-ladder = This server's ladder is off, so it cannot seed the draw.
tournament-cannot-carry-wounds = Wounds can carry only if this server has lasting wounds on, and the terms do not leave them out.
tournament-has-started = { $name } has already started.
tournament-not-started = The tournament has not started yet.
tournament-is-over = { $name } is over.
tournament-was-called-off = { $name } was called off.
tournament-is-full = The tournament is full: it takes { $most } entrants.
tournament-has-older-rules = { $name }'s sheet is legal today, but the tournament keeps the rules that it was created with, and they do not allow it.
tournament-needs-entrants = A tournament needs at least { $fewest } entrants, and this one has { $count }.
tournament-not-entered = You are not in this tournament.
tournament-nothing-left = { $name } has no match left in this tournament.

## Matches

match-won = 🏆 { $how ->
    [fight] **{ $name }**
   *[other] As the better seed, **{ $name }**
} { $prize ->
    [points] takes 3 points.
    [title] wins the final.
   *[round] goes on to the next round.
}
match-shared = 🏆 { $how ->
    [draw] Each takes 1 point.
   *[other] Neither takes a point.
}
match-fought-again = 🏆 The duel does not count, so the match starts afresh.
match-open-again = 🏆 The tournament waits for this match again.
match-no-longer-counts = 🏆 This duel no longer decides match { $match }, so the tournament does not follow it.
match-rehoused = The match's thread was deleted, so it goes on here from where it was.
match-resumes = No Fato came, and the tournament cannot wait: the match goes on.
match-cannot-be-shelved = A tournament match cannot be shelved, since others wait for it.
match-takes-nobody = A tournament match is between its two fighters alone.
match-waits-for = Match { $match } waits for **{ $name }**, who { $count ->
    [one] is in another duel
   *[other] are in other duels
}. Whoever is still busy on { $when } forfeits it.
tournament-won-by = 👑 **{ $name }** wins the tournament!
tournament-open-again = A result has changed, so the title is not yet won.

## The organiser

tournament-panel = You are organising **{ $name }**.
tournament-why = Reason, for all to read
tournament-who = Who
tournament-pick-one = Pick exactly one entrant.
tournament-reason = { $name }'s reason: “{ $text }”
tournament-removed = **{ $name }** is removed from the tournament.
tournament-call-off-hint = The matches under way are annulled. This cannot be taken back.
tournament-called-off = The tournament is called off.
tournament-is-here = The tournament is already in this channel.
match-which = Which match do you want to decide?
match-decide-title = Decide match { $match }
match-winner = Winner
match-change-annuls = Changing the winner annuls { $count ->
    [one] match
   *[other] matches
} { $later }.
matches-annulled = { $count ->
    [one] Match { $later } is annulled, and will be fought afresh.
   *[other] Matches { $later } are annulled, and will be fought afresh.
}
match-is-your-own = You fight in that match, so a Fato or other staff must decide it.
match-has-moved-on = That match has changed since. Start again from the tournament's card, or try the undo again.
match-next-has-begun = Nothing has changed yet. This duel is match { $match } of **{ $name }**, and { $count ->
    [one] match { $later } has
   *[other] matches { $later } have
} since begun with its fighters.
match-organiser-decides = The organiser decides whether to annul what came after so that you can go on, or to keep the result.
match-you-decide = As organiser, you can annul what came after and then do this again, or keep the result.
match-channel-in-use = Another duel is being fought in that match's channel. Undo duel { $number } from a free channel, and it reopens there.
match-undo-asked = { $name } wants to reopen match { $match }, but { $count ->
    [one] match { $later } has
   *[other] matches { $later } have
} since begun. The organiser decides.
match-organiser-asked = I am asking the organiser, and will ping you with their answer.
match-held = { $name } lets a Fato reopen match { $match }. Its fighters wait for that until { $when }.
match-make-way-reason = Match { $match } is to be reopened.
match-way-is-made = Done. The Fato can now undo that duel.
match-kept = { $name } keeps the result of match { $match }. It stands in the tournament, whatever becomes of its duel.
button-match-ask = Ask the organiser
button-match-make-way = Annul what came after
button-match-keep = Keep the result

## The ladder

ladder-title = 🪜 { $ruleset } · season { $season }
ladder-figures = { $points } · { $won }W { $drawn }D { $lost }L
ladder-method = Everyone starts at 1000. Sparring, training and fights with NPCs do not count, and each repeat of a result between the same players counts half as much.
ladder-is-empty = No duel counts yet in this season.
ladder-is-off = This server's ladder is off.
ladder-is-for-staff = Only staff can change the ladder.
no-such-season = This server is in season { $most }.
season-question = Start season { $season } now? Every rule set's ladder begins again from nothing. Records, titles and earlier seasons stay.
season-started = Season { $season } has begun.
season-taken-back = Season { $season } goes on, with every duel fought since.
season-has-moved-on = The season has changed since. Open /ladder again.
changed-ladder = ladder
changed-seasons = season
button-ladder-up = Higher
button-ladder-down = Lower
button-ladder-off = Turn the ladder off
button-ladder-on = Turn the ladder on
button-season-new = Start a new season
button-season-back = Take it back
