"""From a file's parts to a `Book`, with every problem listed."""
