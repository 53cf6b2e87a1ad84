"""A player's ladder: their level and skills, what they have practised, and offers of a step."""
