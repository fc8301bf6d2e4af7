"""From entries to references: batches are parsed here or elsewhere, and one ordered pass finishes them."""
