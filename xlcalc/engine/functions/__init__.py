"""Which of a spreadsheet's own functions recalc trusts, with which arguments, and mends for those that need one."""
