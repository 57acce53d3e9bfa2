"""A server's own rulebooks: trying a file out, saving it as a version, and retiring it."""
