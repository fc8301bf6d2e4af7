"""Reading back the JSONL of `tag` after a person has corrected its spans or its records."""
