file-too-big = The file is over the limit of { $most } KiB.
file-unreadable = Cannot read { $text }: { $name }.
file-not-text = This is not a text file. Save it as UTF-8, UTF-16 or Windows-1252 text.
file-too-deep = The file nests more than { $most } levels deep.
file-not-toml = This is not valid TOML: { $text }
file-not-json = This is not valid JSON: { $text }
file-not-csv = This is not valid CSV: { $text }
file-huge-number = The file has a number that is far too large.
file-too-long = The file has more than { $most } lines or cells.
file-not-fetched = Discord did not hand over that file. Attach it again.
config-invalid = The config file { $name } cannot be used:
config-bad-value = { $key } cannot be “{ $text }”.{ did-you-mean }{ $has_name ->
    [yes] {" "}The choices are: { $name }.
   *[no] {" "}See config.example.toml.
}
database-url-invalid = [database] url must name a SQLite file, as in sqlite+aiosqlite:///fato.db
