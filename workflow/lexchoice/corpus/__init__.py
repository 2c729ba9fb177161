"""Reading parallel text, and tokenising, tagging and aligning it."""
