"""Phrase-based translation with source context, after Haque et al. (2009)."""
