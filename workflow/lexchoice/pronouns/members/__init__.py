"""What a member of an ensemble is, and its posterior tables."""
