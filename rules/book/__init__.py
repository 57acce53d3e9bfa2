"""Rulebook files: a community's own rules in one TOML file, refereed by one interpreter.

`reading` checks the file's keys against `format.toml`, `formulas` compiles its formulas, `building` makes a `Book` of
them, and `play` is the rule set that interprets one. `loading.load` does it all, and `review` tries the result out.
"""
