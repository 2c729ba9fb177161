"""Choosing the features' weights on development text."""
