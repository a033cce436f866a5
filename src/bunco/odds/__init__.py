"""Exact odds, the simulator and the planner."""
