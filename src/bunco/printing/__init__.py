"""The printable kit, and results to keep."""
