"""The training and evaluation text, as tokens and arrays."""
