"""A log of a player's results with an honest ROI, and planners for the bankroll that their games take."""
