"""Every write to the circle, its outlines and its notes."""
