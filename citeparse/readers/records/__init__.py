"""Files of records, as reference managers and databases export them: BibTeX, RIS, PubMed's, EndNote's and CSL-JSON."""
