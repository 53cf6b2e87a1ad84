"""The hosts' pages for outlines and notes."""
