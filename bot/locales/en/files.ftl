file-too-big = The file is over the limit of { $most } KiB.
file-unreadable = Cannot read { $text }: { $name }.
file-not-text = This is not a text file. Save it as UTF-8, UTF-16 or Windows-1252 text.
file-too-deep = The file nests more than { $most } levels deep.
file-not-toml = This is not valid TOML: { $text }
config-invalid = { $name } has a wrong value: { $text }
database-url-invalid = [database] url must name a SQLite file, as in sqlite+aiosqlite:///fato.db
