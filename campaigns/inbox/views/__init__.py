"""The pages of messages, for players and for staff."""
