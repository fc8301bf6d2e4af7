"""The ways to find a reference's tags with a trained model."""
