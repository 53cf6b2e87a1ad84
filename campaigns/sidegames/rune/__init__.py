"""Rune on the screen."""
