"""Plain text. `splitting` is the way in, and the rest come in this order:

runons, printed     the true lines, in reading order
papers              which lines of a whole paper are its lists
lines, remarks      which of a list's lines are headings, page numbers or remarks
cues, margin        how likely each line is to begin a reference
layouts, pages      the layout that explains those odds best, a page at a time
mending, hyphens    joining a reference's lines
"""
