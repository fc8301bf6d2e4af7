"""The methods that `compare` sets beside a model."""
