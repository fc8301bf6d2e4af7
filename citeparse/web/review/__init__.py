"""A project under review: its entries, their corrections and history, and what is learnt from them."""
