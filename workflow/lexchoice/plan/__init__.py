"""From settings to artifacts and their digests."""
