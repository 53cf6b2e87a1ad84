"""An admin's view of an organisation: its groups, its players and the audit log."""
