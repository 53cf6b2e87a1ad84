"""The Django apps. Each imports only those under it; docs/architecture.md has the order."""
