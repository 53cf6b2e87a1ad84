"""The games, in plain Python: no Django, no clock and no words for people."""
