cmd-odds = odds: Compare the moves on offer: chances and expected damage.
    .fighter = fighter: Whose moves; yours if left out.
    .duel = duel: Its number, if it is not this channel's.
cmd-duel-spar = spar: Practise against the bot, with hints. It starts at once.
    .ruleset = ruleset: Your character's if left out.
    .character = character: The one in use if left out, or a preset if you have none.
    .level = level: How well the bot fights; easy if left out.
    .opponent = opponent: The preset that the bot plays.
    .terms = terms: Tags such as [training] or [distance 10].
cmd-fato-balance = balance: Simulate duels to compare sheets, presets or house rules.
    .ruleset = ruleset: Your character's if left out.
    .first = first: A preset or a character. With neither side, all presets meet.
    .second = second: Their opponent; the default preset if left out.
    .house = house: A file of house values to compare with today's.
    .level = level: Who plays both sides; easy if left out.
    .duels = duels: For each pairing.
    .terms = terms: Tags such as [distance 10].
    .seed = seed: Another number gives other dice.
choice-random = Any legal move, at random

odds-are-off = This server has turned odds off. Those who manage it can turn them on with /setup options.
odds-nobody-due = No fighter has a move to choose now.
odds-not-due = { $who } has no move to choose now. It is up to { $other }.
odds-title = Odds for { $who }
odds-attack = { $chance } to hit · { $damage_name } damage
odds-defence = { $chance } to stop it · { $damage_name } damage taken
odds-attack-training = { $chance } to hit
odds-defence-training = { $chance } to stop it
odds-best = the most damage
odds-best-defence = the least damage
odds-none = No odds for: { $move_name }.
odds-hidden = Odds that would give away a hidden sheet are left out.
odds-note = { $kind ->
    [defence] Damage is the average, counting the times that the blow is stopped.
   *[attack] Damage is the average, misses included, against the target's safe defence. What a move does for later turns is not counted.
}
odds-more = Also due: { $who }. Name one with the fighter option.

spar-opens = A sparring bout against the bot, at the { $level ->
    [hard] hard
   *[easy] easy
} level. Wounds do not last, and `/duel surrender` stops it.
spar-started = The bout has begun. Use the buttons under the card.
spar-started-with-preset = The bout has begun, and you have borrowed the preset “{ $preset_name }”. Use the buttons under the card; /character create makes a character of your own.
spar-needs-a-fato = These terms need a human Fato, so the bot cannot spar on them.
spar-lapsed = Nobody has moved for a while, so the sparring bout is over.
hint-move = 💡 **{ $move_name }**: { $hint }
hint-field = 💡 **{ $move_name }**, with `[{ $tag }]`: { $hint }
hint-topic = 📖 **{ $title }**: { $hint } More in `/rules`.
hint-odds = 💡 `/odds` compares all your options, with their expected damage.

lab-title = Balance: { $title }
lab-method = { $duels } duels for each pairing · { $level ->
    [hard] the bot's hard level
    [easy] the bot's easy level
   *[random] random legal play
} · seed { $seed } · the sides take turns to challenge
lab-levels = { $duels } duels for each pairing · { $text } · seed { $seed } · the sides take turns to challenge
lab-level = { $level ->
    [hard] hard
    [easy] easy
   *[random] random
}
lab-house-default = Default house values
lab-house-today = Today's house values
lab-draw = Drawn
lab-sheet = Sheet
lab-wins = Wins
lab-wins-field = Wins against the field
lab-interval = 95% interval
lab-damage = Damage taken
lab-damage-short = Dmg
lab-legend = Wins in 100, with 95% intervals
lab-legend-table = Wins in 100 with their 95% interval, and the mean damage taken in a duel.
lab-grid = The row's wins in 100 against the column
lab-length = Exchanges: median { $median }, and { $low } to { $high } in 8 duels of 10.
lab-challenger = The challenger wins { $share }.
lab-endings = Endings: { $text }.
lab-ending = { $why ->
    [defeated] defeat
    [fled] flight
    [bloodied] first blood
    [rounds] health left
    [stalemate] stalemate
    [all_out] both down
   *[other] other
} { $share }
lab-cut-short = Time ran out after { $done } of { $asked } duels, so the intervals are wider.
lab-progress = Duels
lab-busy = Another simulation is running. Try again in a minute or two.
lab-too-many = That is { $asked } duels in all, and one run may have { $most }. Ask for at most { $each } for each pairing.
lab-too-many-presets = There are { $count } presets, too many to play them all against each other (at most { $most }). Name two sheets instead.
lab-one-preset = There is only one preset, so there is no field to play against.
lab-too-slow = Time ran out before every pairing had been played. Ask for fewer pairings or an easier level.
lab-unknown-sheet = There is no preset or character called “{ $text }”.{ did-you-mean }
lab-unknown-file = “{ $text }” is neither a file nor a preset. The presets are: { $name }.
lab-several-sheets = “{ $text }” holds { $count } characters, and a side needs a file with one.
lab-in-file = In “{ $text }”:
