"""Learning a model from a score function and unlabeled references."""
