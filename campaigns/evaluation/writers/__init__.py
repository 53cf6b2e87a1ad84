"""Turning the tidy tables into files."""
