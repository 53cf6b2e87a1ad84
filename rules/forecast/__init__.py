"""When a campaign is likely to end, and what would move that end into the term's last weeks."""
