"""The source-aware language model (section 3 of the paper)."""
