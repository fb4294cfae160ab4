"""Measurements of speed, size and strength. Run one with `python -m benchmarks.NAME`."""
