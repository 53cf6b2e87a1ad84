"""The catalogue of missions, and who holds which."""
