"""From aligned text to phrase tables."""
