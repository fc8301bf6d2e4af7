"""Writing parsed references."""
