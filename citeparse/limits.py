"""The limits on input, past which it is refused. docs/limits.md explains them."""

REFERENCE_CHARACTERS = 200_000

DOCUMENT_BYTES = 300_000_000
DOCUMENT_PAGES = 3_000
UNPACKED_BYTES = 200_000_000  # of the parts of a .docx, .odt or .xlsx file that are read
HTML_NESTING = 2_000  # the parser's time grows with the square of the depth
LATEX_NESTING = 255  # of braces, as in TeX
LATEX_EXPANSION = 30  # how many times its own length a file's commands may make it
PAPER_CHARACTERS = 10_000_000  # of a plain text, the most that is labelled at once
WORKS_REMEMBERED = 50_000  # for the short forms in the notes of one file
READER_SECONDS = 300  # for one document
READER_MEMORY_BYTES = 4_000_000_000

ROW_CHARACTERS = 10_000_000  # of a table
ROWS_ABOVE_HEADER = 100

REPORTED_REFERENCES = 10_000  # `rules report` reads no further

RULE_FILE_BYTES = 2_000_000  # a file and all that it includes
RULE_FILE_NESTING = 20
RULE_FILE_ALIASED_VALUES = 100_000
RULE_FILE_INCLUDES = 100
RULES = 5_000
CLASSES = 5_000
TAGS = 60  # the search keeps the set of tags used so far in one machine word
JOINT_SEGMENT_RULES = 60  # for each tag, likewise
PATTERN_CHARACTERS = 100_000  # once the classes that it names are written out
PATTERN_CHARACTERS_IN_ALL = 2_000_000
PATTERN_SECONDS = 2.0  # for one pattern on one reference
