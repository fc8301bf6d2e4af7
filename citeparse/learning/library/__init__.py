"""References with exact tags and no labelling: a library's records, rendered in many citation styles.

records -> varied -> rendered by CSL with marks, or derived from a grammar of styles -> a template
        -> filled from other records -> corrupted -> set in italics -> tagged words
"""
