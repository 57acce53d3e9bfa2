"""The data that every other layer shares, and what can be asked of it. Nothing here reads or writes anything."""
