"""Judging one decision: which ranges are `assumed`, the `analysis` of every hand against them, and the `verdict`."""
