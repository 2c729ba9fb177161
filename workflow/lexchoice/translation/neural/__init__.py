"""One encoder-decoder that guides the search as a lexicon does, and then rescores its lists."""
