"""The workbook pushfold."""
