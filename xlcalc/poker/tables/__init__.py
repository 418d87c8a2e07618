"""The shipped tables, and the generator that makes them: python -m xlcalc.poker.tables.generate"""
