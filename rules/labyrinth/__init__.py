"""Labirynt itself. Rule numbers in this package refer to docs/guides/rules.en.md."""
