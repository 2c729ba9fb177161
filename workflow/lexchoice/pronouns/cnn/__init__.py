"""The four-area convolutional network (section 2 of the paper)."""
