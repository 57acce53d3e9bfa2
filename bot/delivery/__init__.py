"""Gets queued posts to Discord."""
