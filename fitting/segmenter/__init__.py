"""Training the network of citeparse/segment. ../train_segmenter.py is the command.

teacher, pages       real PDFs with the labels of release 0.2.0, and their variations
material, genres     generated documents, whose labels are exact
typesetting          those as the lines of a PDF, a plain text or markup
training             the fit
"""
