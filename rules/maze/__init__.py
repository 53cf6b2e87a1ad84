"""The Mages' Maze: a race along a spiral, for one to six seekers."""
