Option Explicit
Option Private Module

' Binds a workbook's calls to this copy of the add-in, by entering them again under their plain names.
' It runs on people's own files: it touches only formulas that call ours, skips protected sheets, and never saves.
' With AutoSave any change is saved, so calls that are bound already are left alone.

Private unrepaired As String

Public Sub XlcalcRepairWorkbook(ByVal book As Object)
    Dim sheet As Object, definedName As Object, names As Variant, repaired As String
    Dim wasSaved As Boolean, calculation As Long, events As Boolean, isLinked As Boolean
    If Not XLCALC_REPAIRS Then Exit Sub
    On Error Resume Next
    names = NamesToRepair(book)
    isLinked = LinksToThisAddIn(book)
    unrepaired = ""
    wasSaved = book.Saved
    events = Application.EnableEvents
    calculation = Application.Calculation
    Application.EnableEvents = False

    For Each sheet In book.Worksheets
        If Not sheet.ProtectContents Then RepairSheet sheet, names, isLinked
    Next sheet
    For Each definedName In book.Names
        repaired = ""
        repaired = ToEnter(definedName.RefersTo, names, isLinked)
        If repaired <> "" Then definedName.RefersTo = repaired
    Next definedName

    If Application.Calculation <> calculation Then Application.Calculation = calculation
    Application.EnableEvents = events
    If book.Saved <> wasSaved Then book.Saved = wasSaved
    If unrepaired <> "" Then MsgBox "xlcalc could not connect these formulas, so their results may be old:" & _
        Left(unrepaired, 400) & vbCrLf & vbCrLf & "In each, delete any path before xlcalc's function and enter it " & _
        "again, with Ctrl+Shift+Enter if it is an array.", vbExclamation, "xlcalc"
End Sub

' A workbook may define one of our names itself, as formulas.xlsx does with LAMBDA. Those calls are not the add-in's.
Private Function NamesToRepair(ByVal book As Object) As Variant
    Dim definedName As Object, remaining As String, own As String
    remaining = " " & XlcalcNameList() & " "
    For Each definedName In book.Names
        own = Mid(definedName.Name, InStrRev(definedName.Name, "!") + 1) ' a sheet's own name comes after the sheet
        remaining = Replace(remaining, " " & UCase(own) & " ", " ")
    Next definedName
    NamesToRepair = Split(Trim(remaining), " ")
End Function

' Excel saves a bound call as a link to the add-in. A workbook from any other program has none.
Private Function LinksToThisAddIn(ByVal book As Object) As Boolean
    Dim link As Variant
    On Error GoTo NoLinks
    For Each link In book.LinkSources(xlExcelLinks)
        If StrComp(link, ThisWorkbook.FullName, vbTextCompare) = 0 Then LinksToThisAddIn = True
    Next link
NoLinks:
End Function

' The formula to enter again, or "" if it is fine as it is.
Private Function ToEnter(ByVal formula As String, ByVal names As Variant, ByVal isLinked As Boolean) As String
    ToEnter = Rebound(formula, names)
    If isLinked And ToEnter = formula Then ToEnter = ""
End Function

Private Sub RepairSheet(ByVal sheet As Object, ByVal names As Variant, ByVal isLinked As Boolean)
    Dim cell As Object
    On Error GoTo NoFormulas
    For Each cell In sheet.UsedRange.SpecialCells(xlCellTypeFormulas).Cells
        If ToEnter(cell.Formula, names, isLinked) <> "" Then
            If Not RepairCell(cell, names) Then unrepaired = unrepaired & vbCrLf & sheet.Name & "!" & cell.Address
        End If
    Next cell
NoFormulas:
End Sub

Private Function RepairCell(ByVal cell As Object, ByVal names As Variant) As Boolean
    Dim formula As String, isText As Boolean
    ' Formula2 keeps a formula spilling. An Excel that lacks it has no spilling, and leaves formula empty.
    On Error Resume Next
    formula = cell.Formula2
    Application.Calculation = xlCalculationManual
    ' Entered in a cell that is formatted as text, a formula would become text.
    isText = cell.NumberFormat = "@"
    If isText Then cell.NumberFormat = "General"
    Err.Clear
    If cell.HasArray Then
        If cell.Address = cell.CurrentArray.Cells(1, 1).Address Then cell.CurrentArray.FormulaArray = Rebound(cell.FormulaArray, names)
    ElseIf formula <> "" Then
        cell.Formula2 = Rebound(formula, names)
    Else
        cell.Formula = Rebound(cell.Formula, names)
    End If
    RepairCell = Err.Number = 0 ' it fails, for one, on an array formula of more than 255 characters
    If isText Then cell.NumberFormat = "@"
End Function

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
