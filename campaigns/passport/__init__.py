"""A player's seals, and the lore that they open."""
