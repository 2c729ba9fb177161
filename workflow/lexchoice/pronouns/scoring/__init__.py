"""The official scores, their uncertainty, and a system's errors."""
