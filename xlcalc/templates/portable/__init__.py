"""The rules in ordinary formulas, for the editions with no add-in. Each is tested against the Python that it copies.

An error in a working would only be in the way, so each holds 0 while there is a problem with what it reads.
"""
