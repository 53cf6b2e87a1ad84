"""Organisations, staff, libraries, groups and players, and how each of them signs in."""
