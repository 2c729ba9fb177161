"""The probability of a translation given its source context, by memory-based learning."""
