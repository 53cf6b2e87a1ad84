"""Arithmetic on the distance left and a group's pace: boards that fit a term, and advice."""
