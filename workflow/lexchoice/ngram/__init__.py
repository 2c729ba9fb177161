"""Getting and driving KenLM."""
