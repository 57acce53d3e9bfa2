file-too-big = Il file supera il limite di { $most } KiB.
file-unreadable = Non riesco a leggere { $text }: { $name }.
file-not-text = Questo non è un file di testo. Salvalo come testo UTF-8, UTF-16 o Windows-1252.
file-too-deep = Il file ha più di { $most } livelli annidati.
file-not-toml = Questo non è TOML valido: { $text }
file-not-json = Questo non è JSON valido: { $text }
file-not-csv = Questo non è CSV valido: { $text }
file-huge-number = Nel file c'è un numero troppo grande.
file-too-long = Il file ha più di { $most } righe o celle.
file-not-fetched = Discord non ha consegnato il file. Allegalo di nuovo.
config-invalid = Il file di configurazione { $name } non si può usare:
config-bad-value = { $key } non può essere «{ $text }».{ did-you-mean }{ $has_name ->
    [yes] {" "}Le scelte sono: { $name }.
   *[no] {" "}Vedi config.example.toml.
}
database-url-invalid = [database] url deve indicare un file SQLite, come in sqlite+aiosqlite:///fato.db
