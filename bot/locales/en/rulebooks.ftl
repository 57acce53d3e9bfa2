## A server's own rulebooks

cmd-rulebook = rulebook: For staff: upload this server's own rulebook, or see those that it has.
    .file = file: A rulebook in TOML. You get a report before anything is saved.
    .ruleset = ruleset: One of this server's, to download it, retire it or see its versions.
    .version = version: An earlier version, to download it or bring it back.
choice-rulebook = Rulebooks
change-of-rulebook = **Rulebook** { $rules } { $how ->
    [deleted] retired
   *[other] saved
}

rulebook-shelf = This server's rulebooks
rulebook-none = This server has none of its own yet.
rulebook-how = A rulebook is one text file with your own scores, moves, spells and conditions. Download the starter, change it, and send it with `/rulebook file:`. Or try one of the three examples.
rulebook-on-shelf = **{ $name }**, version { $version }, of { $when }
rulebook-retired-ones = Retired: { $name }
rulebook-version = Version { $version } · { $when }{ $state ->
    [current] {" "}· **in use**
    [retired] {" "}· **retired**
   *[old] {""}
}
rulebook-attached = Version { $version } is attached. For another, add the option `version`.
rulebook-rules-note = This is the server's own rulebook. Staff keep it with `/rulebook`.
rulebook-starter = This plays as it is. Change it in any text editor, and send it with `/rulebook file:`.
rulebook-starter-name = my-game
button-rulebook-starter = Download a starter
button-rulebook-minimal = Try Ferro (minimal)
button-rulebook-fantasy = Try Embers (fantasy)
button-rulebook-diceless = Try Fiato (diceless)
button-rulebook-save = Save
button-rulebook-discard = Discard
button-rulebook-retire = Retire
button-rulebook-restore = Bring back version { $version }

## The report

rulebook-not-yet-saved = The file is sound. **Nothing is saved yet.**
rulebook-is-sound = { $name } is sound. Its id is “{ $text }”.
rulebook-would-be = { $version ->
    [1] A new rulebook, with the id “{ $text }”.
   *[other] Version { $version } of “{ $text }”. Duels already begun keep the version that they began with.
}
rulebook-contents =
    Sheet: { $sheet_name }.
    Moves: { $move_name }.
    Defences: { $defence_name }.
rulebook-sample = A sample exchange
rulebook-rates = The presets' win rates
rulebook-rate = { $preset_name }: { $rate } ({ $low } to { $high })
rulebook-rate-alone = { $preset_name }, against itself: the challenger wins { $rate } ({ $low } to { $high })
rulebook-length = A typical duel lasts { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}, with { $attacks ->
    [one] 1 attack
   *[other] { $attacks } attacks
}. Draws: { $draws }.
rulebook-method = From { $count } duels, one on one, with moves and defences picked at random, no options, and no passing or taking a blow by choice. In brackets, the 95% interval.
rulebook-characters = Characters
rulebook-drops = Sheets no longer have: { $name }.
rulebook-unfit = { $count ->
    [one] One character is
   *[other] { $count } characters are
} not legal under this version, and cannot start a fight until edited:
rulebook-more-unfit = …and { $count } more, in the attached file.
rulebook-saved = **{ $name }** is saved as version { $version }. Players choose it as their `ruleset` in `/character create`, and read it with `/rules`.
rulebook-discarded = Nothing was saved.
rulebook-now-retired = “{ $text }” is retired. Its duels go on and its characters are kept, but no new fight uses it. `/rulebook` can bring it back.

## Refusals

pool-needs-a-sign = Say whether { $pool_name } goes up or down: +3, or -3.
rulebook-not-saved = This file was not saved.
rulebook-in-file = In the rulebook { $text }:
rulebook-is-for-staff = Only staff, and those who manage the server, keep its rulebooks.
rulebook-options-clash = Give a file alone, or a rule set with perhaps a version. A file says by its own title or id which rulebook it is.
rulebook-busy = Another file is being tried. Send yours again in a minute.
rulebook-too-slow = Trying this file took more than { $most } seconds. Use fewer or lighter formulas.
rulebook-is-built-in = “{ $text }” is one of the bot's own rule sets. Its figures are changed with `/setup house`.
rulebook-no-such-version = Its versions go from 1 to { $most }.
rulebook-is-the-same = This file is the same as version { $version }, which is in use.
rulebook-too-many = A server keeps at most { $most } rulebooks in use. Retire one first.
rulebook-too-many-versions = This server has reached its { $most } saved versions.
rulebook-title-taken = “{ $text }” already names the rule set “{ $name }” here. Give this file another title or, if it is a new version of one of yours, the same id.
rulebook-changed-meanwhile = Version { $version } has been saved since this report. Send the file again for a new one.
rulebook-is-retired = The rulebook “{ $text }” is retired on this server, so no new fight uses it. Name another rule set.
rulebook-has-no-house-rules = This rule set is the server's own file: change the file, and send it with `/rulebook`.
