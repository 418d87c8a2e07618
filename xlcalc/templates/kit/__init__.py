"""What every workbook is built from."""
