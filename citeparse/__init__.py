"""Turn reference strings into fields and records."""
