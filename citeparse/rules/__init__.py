"""The rule language, and the score function V that it compiles to."""
