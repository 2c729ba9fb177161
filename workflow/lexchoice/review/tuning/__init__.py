"""Making the weights that `review` ships with."""
