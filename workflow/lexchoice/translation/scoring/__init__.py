"""BLEU and the other metrics, and comparing systems by them."""
