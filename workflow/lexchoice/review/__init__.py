"""Finding the pronouns of a translation that are probably wrong."""
