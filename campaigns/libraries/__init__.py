"""A library as players see it, and as staff and its own desk keep it."""
