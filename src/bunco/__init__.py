"""Bunco."""
