"""Computing a workbook with no spreadsheet program, on the formualizer engine."""
