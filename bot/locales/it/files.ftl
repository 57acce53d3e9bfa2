file-too-big = Il file supera il limite di { $most } KiB.
file-unreadable = Non riesco a leggere { $text }: { $name }.
file-not-text = Questo non è un file di testo. Salvalo come testo UTF-8, UTF-16 o Windows-1252.
file-too-deep = Il file ha più di { $most } livelli annidati.
file-not-toml = Questo non è TOML valido: { $text }
config-invalid = In { $name } c'è un valore sbagliato: { $text }
database-url-invalid = [database] url deve indicare un file SQLite, come in sqlite+aiosqlite:///fato.db
