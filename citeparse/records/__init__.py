"""From tagged spans to a CSL-JSON item."""
