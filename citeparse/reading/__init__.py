"""From files to entries: the readers, the document that they yield, and cutting it into references."""
