"""The shared task's pairs and files."""
