"""Making task data from plain parallel text."""
