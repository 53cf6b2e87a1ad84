"""Any stored game: its steps, undo, and the screens that follow it live."""
