"""The `lexchoice` command."""
