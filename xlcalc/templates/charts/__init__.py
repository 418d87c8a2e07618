"""The workbook charts."""
