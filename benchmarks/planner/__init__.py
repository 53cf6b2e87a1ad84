"""Whether the planner's forecasts hold, and whether its advice works."""
