"""The sources of a catalogue file: dumps of Crossref, OpenAlex, DBLP, PubMed and Retraction Watch, and records."""
