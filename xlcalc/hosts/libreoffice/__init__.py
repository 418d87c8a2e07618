"""LibreOffice Calc. Its own Python has no numpy, so a small extension talks to a worker in xlcalc's environment."""

SERVICE = "org.xlcalc.Formulas"
"""Workbooks saved by LibreOffice store this before each formula's name, so it must never change."""
