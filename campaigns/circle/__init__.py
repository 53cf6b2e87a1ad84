"""The meeting round the board: check-in, sharing, rehearsal, outlines and notes."""
