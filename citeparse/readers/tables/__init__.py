"""Tables, of which one column holds the references: CSV and its like, workbooks, and JSON Lines.

Each row gives a `Reference` whose text is the cell as it stands.
"""

DELIMITERS = "\t,;|"
