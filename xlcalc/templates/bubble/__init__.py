"""The workbook bubble."""
