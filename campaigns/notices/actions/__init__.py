"""Every write to notices."""
