import openpyxl


def workbook(*rows, **sheets):
    """The `rows` go on the first sheet."""
    book = openpyxl.Workbook()
    for name, each in {"": rows, **sheets}.items():
        sheet = book.create_sheet(name) if name else book.active
        for row in each:
            sheet.append(row)
    return book
