"""Whether games that are sized to a term end on time."""
