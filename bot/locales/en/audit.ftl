## Commands

cmd-audit = audit: Find, read, export and verify fights.
cmd-audit-search = search: Find duels, newest first.
    .player = player: Someone who fought in it.
    .character = character: A fighter's name, or part of it.
    .fato = fato: Someone who was its Fato.
    .channel = channel: Where it was fought.
    .ruleset = ruleset: Its rules.
    .since = since: From this day, such as 31/03/2026, 31 March or yesterday.
    .until = until: Up to this day, included.
    .outcome = outcome: How it ended, or that it has not.
    .rulings = rulings: Whether it has rulings or undos.
cmd-audit-show = show: Walk through a duel step by step.
    .duel = duel: Its number, if not this channel's.
    .entry = entry: Where to start: the # under a card.
cmd-audit-export = export: Get a duel's story, or its log as a file. The story is for anyone who can read it.
    .duel = duel: Its number, if not this channel's.
    .format = format: The log in HTML if you give none.
cmd-audit-verify = verify: Check a duel's log and dice, and replay each step under the rules.
    .duel = duel: Its number, if not this channel's.
    .head = head: The code under an outcome, or on the last card.
    .file = file: A JSON export to check instead of a stored duel.
    .strict = strict: Fail on any step that does not replay, even under older rules.
cmd-audit-dice = dice: Compare the faces rolled with what fair dice would give.
    .player = player: Only this player's dice.
cmd-audit-rulings = rulings: See a Fato's rulings across duels.
    .fato = fato: Whose.
cmd-audit-changes = changes: See the changes to sheets, house rules and settings.
    .kind = kind: Only changes of this kind.
    .person = person: Only those by this person, or to their sheets.

choice-html = HTML
choice-markdown = Markdown
choice-csv = CSV
choice-json = JSON
choice-won = Won
choice-drawn = Drawn
choice-truce = Truce
choice-abandoned = Abandoned
choice-running = Still running
choice-frozen = Frozen
choice-sheet = Sheets
choice-house = House rules
choice-settings = Settings
choice-erasure = Erasures

## Refusals

audit-is-for-staff = Only this server's staff can do that.
export-is-for-fighters = Only this server's staff can export that. Fighters can export their own duels once they have ended, and anyone here can have the Story format.
no-duel-to-audit = No duel has been fought in this channel. Give a duel's number.
no-such-entry = That duel's log ends at #{ $last }.
bad-date = “{ $text }” is not a date. Write the day first, as in 31/03/2026, 31/3 or 31 March, or write March, yesterday or 3 days ago.
dates-are-backwards = The first day comes after the last.
bad-head = “{ $text }” is not a head. Copy the 24 digits and letters under an outcome, or the 64 on the last card.
verify-one-thing = Give a duel or a file, not both.
json-would-unmask = You fight in this duel, and its JSON would give away a hidden sheet. Use another format, or wait until it ends.
audit-is-cut = The latest entries are left out until their dice have been shown.
not-an-export = This is not a Fato export. Get one with /audit export, in the JSON format.
export-cut-short = This export is cut short: the file ends before the log does. Download it again.
export-damaged = This export is damaged: it is no longer valid JSON, or it repeats a key. Download it again.
export-other-version = This export is in a version of the format that this release of Fato does not read.
export-misshapen = This export is damaged: { $text }
export-zip-broken = This zip is cut short or damaged. If it came in parts, keep them together and give fato verify the first.
attachment-unreadable = I could not download that file. Attach it again.

## Lists

page-newest = Newest
page-older = Older
search-title = Duels
search-none = No duel matches.
search-is-old = That search is no longer kept. Run it again.
search-goes-on = No other recent duel matches. “Older” searches further back.
search-since = from { $day }
search-until = up to { $day }
bad-time-zone = “{ $text }” is not a time zone.{ did-you-mean } Give a city, such as Rome, or a name such as Europe/Rome or UTC.
search-ruled = has rulings
audit-against = against
audit-still-open = { $status ->
    [frozen] The duel is frozen.
   *[running] The duel is still running.
}
rulings-heading = Rulings by { $person }
rulings-none = There are none.
rulings-grounds = { $dice ->
    [seen] Having seen the dice
   *[other] Before the dice
}: “{ $text }”
changes-title = Changes
changes-none = No change matches.
change-of-sheet = **{ $name }**, a character of { $owner }, { $how ->
    [made] created
    [deleted] deleted
   *[changed] changed
}
change-of-house = **House rules** for { $rules }
change-of-settings = **Settings**
change-of-erasure = **A person's data was erased**
changed-language = Language
changed-fato_role = Fato role
changed-staff_role = Staff role
changed-staff_channel = Staff channel
changed-time_zone = Time zone
changed-pace = Pace
changed-odds = Odds
changed-approval = Approval of sheets
changed-lasting_wounds = Lasting wounds
changed-name = name
changed-preset = preset
changed-portrait = portrait
changed-approved = approved
changed-proposed = proposed
changed-sent_back = sent back because
changed-wounds = wounds

## An entry

entry-kind = { $kind ->
    [opened] Opening
    [answer] Move
    [ruling] Ruling
    [undo] Undo
    [prose] Prose
    [correction] Correction
    [narration] Narration
    [frozen] Freeze
    [resumed] Resumption
    [erasure] Erasure
    [closed] Close
   *[other] Note
}
entry-opened = The fight begins.
entry-closed = The duel is closed, and the secret of its dice is revealed.
entry-resumed = The duel goes on.
entry-shelved = The duel waits for a Fato without holding its channel.
entry-moved = The duel moves to another channel.
entry-restored = The bot was restored from a backup. New dice come from a new secret.
entry-autopilot = The Fato changes who plays the NPCs.
entry-erasure = A person's name and words were erased.
entry-truce_offered = { $who } offers a truce.
entry-standing_defence = { $on ->
    [yes] { $who } sets a standing defence.
   *[no] { $who } drops their standing defence.
}
entry-frozen = { $cause ->
    [silence] Time ran out, and the duel is frozen.
    [needs_fato] The duel is frozen until it has a Fato.
    [fato] The Fato freezes the duel.
   *[dispute] A player freezes the duel.
}
entry-chair = { $seat ->
    [holds] A Fato is in the chair, and outcomes wait for them.
    [sits] A Fato is in the chair, and outcomes stand by themselves.
   *[leaves] The Fato leaves the chair.
}
entry-published = The Fato lets the outcome stand.
entry-overruled = The Fato overrules the outcome.
entry-undo = Withdrawn: { $entries }.
entry-grounds = { $name }, { $dice ->
    [seen] having seen the dice
   *[unseen] before the dice
}: “{ $text }”
entry-reason = { $name }: “{ $text }”
entry-sealed-choice = A sealed choice
entry-repeats = Resolves #{ $entry } again, with the same dice.
entry-corrects = Corrects the prose of #{ $entry }.
entry-corrected = Corrected at #{ $entry }.
entry-withdrawn = Withdrawn by the Fato at #{ $entry }.
entry-automatic = { $cause ->
    [silence] Made by the bot when time ran out.
    [standing_defence] Made as a standing defence.
    [defence] Made by the NPC itself.
    [round] It took effect untold, to be published with the rest of its round.
   *[autopilot] Played by the bot.
}
entry-prose-withheld = Its prose is sealed.
entry-prose-erased = Its prose was erased.
walk-place = Entry #{ $entry } of { $last } · { $when }
walk-unchanged = Before and after
walk-first = First
walk-previous = Previous
walk-next = Next
walk-last = Last
walk-ruling = Next ruling

## Exports

export-file = duel-{ $number }
export-ready = { $packing ->
    [zipped] Duel { $number } is too big for Discord as it is, so here it is zipped.
    [split] Duel { $number } is too big for one file, so here is its zip in { $count } parts. Save them in one folder and open the first with 7-Zip, or join them in order.
   *[whole] Here is duel { $number }.
}
story-health = Health
story-fight = The fight
story-ruling = The Fato rules
story-rulings = Rulings
story-working = The working
story-proof = Proof
story-how-to-verify = This copy is for reading. To check the dice and the log, export the duel as JSON and run fato verify on it.
proof-commits = Hash of the dice's secret, published at #{ $entry }
proof-secret = The dice's secret
proof-head = The log's head at #{ $entry }
csv-entry = Entry
csv-time = Time ({ $text })
csv-kind = Kind
csv-author = Author
csv-fighter = Fighter
csv-declaration = Declaration
csv-prose = Prose
csv-events = What happened
csv-working = Working
csv-dice = Dice
csv-ruling = Ruling
csv-notes = Notes
csv-before = Before
csv-after = After
csv-hash = Hash

## Dice

dice-heading = { $whose ->
    [player] The dice of { $person }
   *[server] This server's dice
}, in { $count ->
    [one] the one finished duel
   *[other] the latest { $count } finished duels
}.
dice-none = No finished duel has such dice yet.
dice-title = d{ $sides } · { $count ->
    [one] 1 roll
   *[other] { $count } rolls
}
dice-face = face
dice-seen = rolled
dice-fair = fair
dice-mean = Average { $mean }, against { $fair } for a fair die.
dice-verdict = { $verdict ->
    [few] There are too few rolls to judge.
    [unusual] Unusual: fair dice stray this far less than once in 1,000. Check these duels with /audit verify.
   *[usual] Fair dice stray at least this far { $percent }% of the time.
}
