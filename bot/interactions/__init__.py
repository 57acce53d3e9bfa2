"""What every cog stands on: one interaction in hand, routing by id, and shared autocomplete."""
