"""Rune: the base game, the Dark Master, three solo variants and teams."""
