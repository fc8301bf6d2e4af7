"""Tables, of which one column holds the references: CSV and its like, workbooks, and JSON Lines."""
