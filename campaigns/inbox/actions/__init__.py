"""Every write to threads, and to what waits for a host."""
