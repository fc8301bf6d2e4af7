"""From the bytes of each kind of file to its lines, rows or records, with no decision about references."""
