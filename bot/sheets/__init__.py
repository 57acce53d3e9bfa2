"""Character sheets as files and pasted text: finding their fields, reading them, and writing them out."""
