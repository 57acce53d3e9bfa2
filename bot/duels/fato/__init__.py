"""What a human Fato does: the chair, rulings, NPCs and undo."""
