"""Times real games through the real server. docs/speed.md has the method and the figures."""
