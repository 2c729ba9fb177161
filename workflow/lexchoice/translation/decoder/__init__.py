"""Beam search over phrase translations."""
