"""Writing a copy of a manuscript in which the typed citations are live.

api                  the way in: from a manuscript's file to the files of its copy
conversion           which citations can be made live, and what the user is told
citations            what a live citation holds, and where it stands among the lines
word, zotero         putting fields around a Word file's runs, and the codes of those fields
markdown, latex      replacing stretches of a source text; `source_text` has what they share
files                opening a manuscript, and writing the .bib file beside its copy
corrected            taking the records from a list that a person has corrected
"""
