"""Running jobs in a folder, and showing and removing what they made."""
