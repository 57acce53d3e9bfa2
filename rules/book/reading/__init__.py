"""From a file's TOML to its parts, each with its line, going by `format.toml`."""
