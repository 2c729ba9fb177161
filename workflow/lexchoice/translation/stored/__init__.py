"""Model folders, and what they and the results say of their experiment."""
