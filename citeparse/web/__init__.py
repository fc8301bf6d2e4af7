"""The HTTP face: a service for other programs, and the page on which people check and correct records."""
