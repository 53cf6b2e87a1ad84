"""The report for a funder."""
