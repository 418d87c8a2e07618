"""What every workbook is built from.

A builder lays out a `Page` as a `Form` or a `Table` beside the next. Each input and result that it adds comes back as
an object, and formulas are written with those, Python's operators and `functions`:

    pot, to_call = form.input(tr("Pot"), "Pot", MONEY), form.input(tr("To call"), "To_call", MONEY)
    form.result(tr("Equity needed"), "Needed", look.PERCENT).show(Call("POT_ODDS", pot=pot, to_call=to_call))

People sort, cut, paste and insert. So the inputs of one player stand side by side, and every result is an array
formula, which a spreadsheet refuses to sort, split or type over. `guards` turn the status line red after other edits.
"""
