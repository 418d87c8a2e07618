"""Judging one decision: which ranges are `assumed`, the `analysis` of every hand against them, and the `verdict`.

`ranges.toml` has what players usually hold, and `what_if` tries a verdict against other ranges.
"""
