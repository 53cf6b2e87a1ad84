"""Reporting, for players and hosts, and confirming, for desks."""
