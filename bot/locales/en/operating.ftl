## In a duel's channel

duel-restored =
    ⏪ **This duel was restored from a backup** made { $when }. Whatever was played here after #{ $entry } no longer counts, and must be played again.
offer-restored = ⏪ **This duel was restored from a backup** made { $when }, before it had begun. Whatever happened in it since then no longer counts.

## For whoever runs the bot

database-in-use = Another Fato is using { $name }. Stop it first.
database-missing = There is no database at { $name }.
database-unusable = Cannot use { $name }: { $text }.
database-foreign = { $name } is not a Fato database. It was left as it is.
database-too-new = { $name } was written by a newer release of Fato (schema { $text }). It was left as it is: upgrade Fato, or restore an older backup.
database-damaged = { $name } is damaged: { $text }
backup-exists = { $name } exists already. Name another file, or add --force to replace it.
backup-is-the-database = { $name } belongs to the live database. Name another file.
backup-failed = Cannot write { $name }: { $text }.
token-refused = Discord refused the token in DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, choose Reset Token on its Bot page, and use the new one.
discord-unreachable = Cannot reach Discord: { $text }. Check this machine's network, then start again.
discord-failed = Discord turned the bot away: { $text }. Start again in a while.
