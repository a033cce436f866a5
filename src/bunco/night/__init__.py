"""A night as a log: commands, events, state and what they add up to."""
