"""A player's pages that join several features: Mission, Board, My mage and Help."""
