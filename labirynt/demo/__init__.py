"""`labirynt demo`: invented groups, and doors into them. `serve` never loads this package."""
