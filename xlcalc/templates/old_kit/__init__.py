"""What study, pushfold, bankroll and selfcheck are built from. Build anything new from `kit`.

People sort, cut, paste, insert and delete on the sheets that they see, so nothing is computed there. A hidden sheet
of workings reads the inputs by position, and each visible result fetches the working for the row that it stands in.
Guards compare the visible sheets with what was built, and turn the status line red if they differ.

In a builder's formulas, `Stacks` is the cells that people see, `_Stacks` the working for them, `[Stacks]` this row's
cell of that working, and `[#]` the row's position. `[-Stacks]` is the cell above and `[+Stacks]` the one below, or
0 past the table's end. `kit.translation` says how a builder's words are translated.
"""
