"""Combining members: the paper's interpolation, and the pool of `best`."""
