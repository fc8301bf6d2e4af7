"""A processor for the Citation Style Language (CSL 1.0.2), which sets a bibliography as plain text.

Where the specification leaves a choice, it does what pandoc does.
"""
