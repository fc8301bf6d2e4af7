"""The networks in torch, and the two ways to minimize their energy."""
