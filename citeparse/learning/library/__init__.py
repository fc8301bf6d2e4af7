"""References with exact tags and no labelling: a library's records, rendered in many citation styles.

records -> varied -> rendered by CSL, with marks -> a pattern -> filled from other records -> spoilt -> tagged words
"""
