"""A tiny app in two versions, with every kind of column. It migrates in a moment."""
