"""The workbook payouts: from the till to a posted pay table. Its deal is that of the workbook deal."""
