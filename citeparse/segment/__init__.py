"""From the lines of any kind of file to its entries and notes. One network decides; fitting/segmenter trains it.

tokens, numbering, headings, layout   what is measured of each line
features, network                     those numbers, and the labels that the network gives
paragraphs                            the lines, grouped by their labels
joining, hyphens, trimming            a paragraph's text
documents, texts, strings             the way in: for what is read whole, for plain text, and for single references
one_a_line, runons                    whether a text has one reference to a line, or several
accounting                            what the user is told was missing or left out
notes, citations, selection           cutting notes into citations, with a model of its own, and which are entries
"""
