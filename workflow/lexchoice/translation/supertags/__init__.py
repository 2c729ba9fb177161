"""Taggers for parts of speech, CCG categories and LTAG trees, and their treebanks."""
