"""Text as people write it: cutting it into tokens, and putting a translation together."""
