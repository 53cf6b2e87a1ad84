"""Pages for staff, for a player, and for anyone."""
