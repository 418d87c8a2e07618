"""The workbook study."""
