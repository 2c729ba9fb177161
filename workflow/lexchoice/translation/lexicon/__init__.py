"""A network that reads the whole source sentence, and says what becomes of each word."""
