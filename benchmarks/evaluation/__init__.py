"""How the dashboard and the exports scale."""
