"""Short notices that something waits: by Web Push, and for a host also by e-mail."""
