"""What rules do: checks, explanations and reports for rule writers."""
