"""The real bot on SimCord's simulated Discord. It needs the `demo` extra."""
