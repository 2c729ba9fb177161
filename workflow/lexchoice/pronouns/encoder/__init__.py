"""The pretrained encoder as a member of the ensemble."""
