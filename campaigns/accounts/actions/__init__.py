"""Every write to accounts, one module for each kind of secret."""
