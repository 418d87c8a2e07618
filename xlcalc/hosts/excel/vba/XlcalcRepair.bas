Option Explicit
Option Private Module

' Binds a workbook's calls to this copy of the add-in, by entering them again under their plain names.
' It runs on people's own files: it touches only formulas that call ours, skips protected sheets, and never saves.

Public Sub XlcalcRepairWorkbook(ByVal book As Object)
    Dim sheet As Object, definedName As Object, names As Variant, repaired As String
    Dim wasSaved As Boolean, calculation As Long, events As Boolean
    If Not XLCALC_REPAIRS Then Exit Sub
    On Error Resume Next
    names = Split(XlcalcNameList(), " ")
    wasSaved = book.Saved
    events = Application.EnableEvents
    calculation = Application.Calculation
    Application.EnableEvents = False

    For Each sheet In book.Worksheets
        If Not sheet.ProtectContents Then RepairSheet sheet, names
    Next sheet
    For Each definedName In book.Names
        repaired = ""
        repaired = Rebound(definedName.RefersTo, names)
        If repaired <> "" Then definedName.RefersTo = repaired
    Next definedName

    If Application.Calculation <> calculation Then Application.Calculation = calculation
    Application.EnableEvents = events
    book.Saved = wasSaved
End Sub

Private Sub RepairSheet(ByVal sheet As Object, ByVal names As Variant)
    Dim cell As Object
    On Error GoTo NoFormulas
    For Each cell In sheet.UsedRange.SpecialCells(xlCellTypeFormulas).Cells
        If Rebound(cell.Formula, names) <> "" Then RepairCell cell, names
    Next cell
NoFormulas:
End Sub

Private Sub RepairCell(ByVal cell As Object, ByVal names As Variant)
    Dim formula As String, isText As Boolean
    ' Formula2 keeps a formula spilling. An Excel that lacks it has no spilling, and leaves formula empty.
    On Error Resume Next
    formula = cell.Formula2
    Application.Calculation = xlCalculationManual
    ' Entered in a cell that is formatted as text, a formula would become text.
    isText = cell.NumberFormat = "@"
    If isText Then cell.NumberFormat = "General"
    If cell.HasArray Then
        If cell.Address = cell.CurrentArray.Cells(1, 1).Address Then cell.CurrentArray.FormulaArray = Rebound(cell.FormulaArray, names)
    ElseIf formula <> "" Then
        cell.Formula2 = Rebound(formula, names)
    Else
        cell.Formula = Rebound(cell.Formula, names)
    End If
    If isText Then cell.NumberFormat = "@"
End Sub

' The formula with our functions under their plain names, or "" if it calls none of them.
Private Function Rebound(ByVal formula As String, ByVal names As Variant) As String
    Dim pieces As Variant, piece As Long, code As String, ours As Variant, found As Long, kept As Long, callsOurs As Boolean
    If InStr(formula, "_") = 0 Then Exit Function ' each of our names has one
    pieces = Split(formula, """")
    For piece = 0 To UBound(pieces) Step 2 ' the odd pieces are text in quotation marks
        code = pieces(piece)
        For Each ours In names
            found = InStr(1, code, ours & "(", vbTextCompare)
            Do While found > 0
                kept = LengthWithoutPrefix(LCase(Left(code, found - 1)))
                If kept >= 0 Then
                    code = Left(code, kept) & Mid(code, found)
                    found = kept + 1
                    callsOurs = True
                End If
                found = InStr(found + 1, code, ours & "(", vbTextCompare)
            Loop
        Next ours
        pieces(piece) = code
    Next piece
    If callsOurs Then Rebound = Join(pieces, """")
End Function

' How much to keep of the text before one of our names, or -1 if the name belongs to somebody else's function.
Private Function LengthWithoutPrefix(ByVal before As String) As Long
    Dim prefix As Variant
    If before Like "*[\/']xlcalc.xlam'!" Then
        before = Left(before, InStrRev(Replace(before, "''", "  "), "'", Len(before) - 2) - 1)
    End If
    For Each prefix In Array("xlcalc.xlam!", "_xludf.", "_xll.", "_xldudf_", XLCALC_LIBREOFFICE_PREFIX)
        If Right(before, Len(prefix)) = prefix Then before = Left(before, Len(before) - Len(prefix))
    Next prefix
    LengthWithoutPrefix = Len(before)
    If before <> "" Then
        If InStr("=+-*/^&<>(,;:@ " & vbLf, Right(before, 1)) = 0 Then LengthWithoutPrefix = -1
    End If
End Function
