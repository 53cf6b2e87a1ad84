"""The tables that a programme is evaluated from."""
