"""References with exact tags and no labelling: a library's records, rendered in many citation styles.

records -> varied -> rendered by CSL, with marks -> a template -> filled from other records -> corrupted -> tagged words
"""
