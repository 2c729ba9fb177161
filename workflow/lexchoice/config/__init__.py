"""Typed settings. The keys, their defaults and the schemas all come from these classes."""
