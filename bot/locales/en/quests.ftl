## In the channel

npc-unnamed = Stranger
scene-by = Narrated by { $name }
joins-beside = { $who } fights beside { $other }.
joins-alone = { $who } fights on a side of their own.
join-with-others = **{ $name }** asks to join the fight beside { $text }.
staging-sides = **Sides:** { $sides }
staging-against = against
staging-opens = Opening the fight: { $who }.
pause-offer = 🌙 **{ $who }** proposes to stop the clock for { $count ->
    [one] an hour
   *[other] { $count } hours
}. It holds once every player has agreed.
button-pause = Agree to the pause
button-propose-pause = Pause for the night
pause-was-offered = 🌙 A pause of { $count } h was proposed.
pause-agreed = ✅ Everyone agreed, { $name } last.
pause-lapsed = ⌛ The offer has lapsed.
pause-was-just-offered = You have just proposed a pause. Give the others a minute to answer.
duel-paused = 🌙 The players agree to pause until { $when }. No time runs out before then, and whoever wishes may still move.
pause-ends-early = The players end their pause, and the clock runs again.
board-paused = 🌙 The clock is stopped until { $when }.
entry-paused = The players agree to stop the clock for a while.

## Replies

pause-offered = You have proposed a pause. The other players must agree.
pause-waits-for-others = You have agreed. Someone else has yet to.
pause-ends-when-all-agree = Noted. The pause ends early once every player has used /duel resume. You can move meanwhile.
scene-goes-with-the-fight = It will open the log of fight { $number }.
scene-is-by-itself = Done. No fight is at hand here, so it goes in no log.
npc-kept = 📖 **{ $name }** is in your bestiary{ $replaced ->
    [0] .
   *[other] , in place of the earlier one.
}
encounter-kept = ⚔️ **{ $name }** is saved{ $replaced ->
    [0] .
   *[other] , in place of the earlier one.
} Stage it again with the `encounter` option of /fato stage.
kept-forgotten = No longer in your bestiary: { $name }.
character-is-now-hidden = Other people can no longer look up the sheet of { $name }. /character use makes it public again.
troop-not-due = No move was made for { $who }, who had nothing to decide by then.
troop-text-is-only-prose = The brackets in your text were posted as prose, and changed no move.

## The panel

panel-npcs = NPCs…
panel-troop = Move the NPCs
panel-publish-troop = Publish and move the NPCs
panel-switch = Autopilot and hiding
panel-sides = Sides and opening
panel-keep = Keep in the bestiary
panel-save = Save the encounter
panel-forget = Forget…
npcs-title = NPCs
npc-line = { $player ->
    [easy] 🤖 played by the bot, easy
    [hard] 🤖 played by the bot, hard
    [defends] 🛡️ you move, the bot defends
   *[by_hand] ✋ you make every move
} · { $hidden ->
    [yes] 🎭 hidden
   *[no] 👁️ open sheet
}
bestiary-title = Your bestiary for these rules
bestiary-is-empty = Nothing yet. Only you can see what you keep here.
ask-base = From
ask-names = Name, and how many
    .hint = Such as “Skeleton x3”.
ask-sheet = Changes to the sheet
    .hint = Such as [health 80], or a score with its new value. Scores go up to three times a player's.
ask-npcs = NPCs
ask-player = Played by
ask-hiding = Their sheets
ask-moved = Move these fighters…
ask-moved-to = …to the side of
ask-opens = Who opens the fight
ask-keep-as = Under the name
    .hint = Empty for its own.
ask-encounter = The encounter's name
ask-forget = What to forget
ask-orders = Their moves
    .hint = A line each. Change the move, the target or the tags, or delete a line to leave that NPC for later.
ask-details = Tags (optional)
troop-details-hint = A line each, as in “{ $who }: […]”.
troop-later = Not now
troop-text-hint = { $about ->
    [publishes] Posted at once, above the held outcomes and then these moves.
    [sealed] It stays secret until the first NPC's choice is revealed.
   *[plain] One text for them all.
}
opens-by-the-rules = As the rules say
opens-players = The players
opens-side = The side of { $who }
hiding-hidden = Hidden from the players
hiding-open = Open to all

## Refusals

no-pause-on-offer = That pause is no longer on offer. Propose one with /duel pause.
no-such-encounter = You have saved no encounter called “{ $text }”.{ did-you-mean } To save one, use “NPCs…” in a fight's panel.
no-longer-kept = That is no longer in your bestiary, or is for other rules.
nothing-to-forget = Nothing in your bestiary was picked.
bestiary-is-full = Your bestiary holds at most { $most } entries for each rule set. Forget one first.
one-name-for-one-npc = A name can go to only one kind of NPC. Leave it empty to keep several.
encounter-comes-as-it-is = An encounter brings its own names, sheets and sides. Leave those empty.
nothing-to-switch = Choose who plays them, whether they are hidden, or both.
fight-has-begun = The sides and who opens are fixed once the fight has begun.
sides-need-both = To change sides, pick both the fighters and where they go.
no-npc-is-due = No NPC is waiting for that move from you.
order-needs-an-npc = “{ $text }” must start with an NPC's name and a colon: { $who }.
troop-order-refused = Nothing was done, because of the move of { $who }:
too-many-prologues = At most { $most } narrations can come before a fight. Start it to go on.
fight-keeps-older-rules = “{ $name }” came into the house rules after this fight was made, and a fight keeps those that it was made under. A new fight will have it.
