"""Nights in play: the one write path, views, fan-out, timers and access."""
