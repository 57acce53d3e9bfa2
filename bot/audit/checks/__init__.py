"""The verifier's checks, a module for each kind. `docs/journal-format.md` lists them."""
