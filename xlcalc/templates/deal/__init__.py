"""The sheets of a deal, from the stacks to the last envelope. `workbook` puts them around a list of prizes."""
