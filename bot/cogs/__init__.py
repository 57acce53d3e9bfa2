"""Slash commands, buttons and forms. A cog parses and replies; the use cases hold the logic.

Every module here that defines a `FatoCog` is loaded. Names and descriptions come from the `cmd-…` messages.
"""
