"""Fitting a campaign to its term: sized boards, the expected finale, and Velen's help."""
