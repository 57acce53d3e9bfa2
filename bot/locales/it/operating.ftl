## Nel canale di un duello

duel-restored =
    ⏪ **Questo duello è stato ripristinato da un backup** fatto { $when }. Ciò che è stato giocato qui dopo la voce #{ $entry } non conta più e va rigiocato.
offer-restored = ⏪ **Questo duello è stato ripristinato da un backup** fatto { $when }, quando non era ancora cominciato. Ciò che vi è accaduto da allora non conta più.

## Per chi gestisce il bot

database-in-use = Un altro Fato sta usando { $name }. Fermalo prima.
database-missing = Non c'è nessun database in { $name }.
database-unusable = Impossibile usare { $name }: { $text }.
database-foreign = { $name } non è un database di Fato. È rimasto com'era.
database-too-new = { $name } è stato scritto da una versione più recente di Fato (schema { $text }). È rimasto com'era: aggiorna Fato o ripristina un backup precedente.
database-damaged = { $name } è danneggiato: { $text }
backup-exists = { $name } esiste già. Indica un altro file, o aggiungi --force per sostituirlo.
backup-is-the-database = { $name } fa parte del database in uso. Indica un altro file.
backup-failed = Impossibile scrivere { $name }: { $text }.
token-refused = Discord ha rifiutato il token in DISCORD_TOKEN. Apri la tua applicazione su https://discord.com/developers/applications, scegli Reset Token nella pagina Bot e usa quello nuovo.
discord-unreachable = Impossibile raggiungere Discord: { $text }. Controlla la rete di questa macchina e riavvia.
discord-failed = Discord ha respinto il bot: { $text }. Riavvia tra un po'.
