"""Photos and voice notes: checked at once, then re-encoded without their metadata."""
