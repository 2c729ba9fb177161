"""A trained system as a model folder."""
