"""Catalogues of works, and finding a reference's work in them. `opening` and `matcher` are the way in."""
