"""Which of a spreadsheet's own functions recalc trusts, with which arguments, and overrides for those that need one."""
