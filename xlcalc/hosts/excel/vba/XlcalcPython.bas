Option Explicit
Option Private Module

' The way from a cell to Python. Everything that it starts is named in XlcalcSettings, and nothing comes from a workbook.

#If Win64 Then
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings64-{xlwings}.dll" (ByRef server As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#Else
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings32-{xlwings}.dll" (ByRef server As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#End If
Private Declare PtrSafe Function LoadLibraryW Lib "kernel32" (ByVal fileName As LongPtr) As LongPtr

Private Const SECONDS_BETWEEN_STARTS As Long = 10 ' after a failed start, so that a full sheet does not try it in each cell
Private Const SECONDS_OF_A_TIME_OUT As Long = 30 ' a start that took this long to fail would hang Excel again
Private Const SECONDS_A_DAY As Long = 86400 ' Timer starts again at midnight
Private Const MOST_SPACES As Long = 400 ' the DLL has room for 2,048 bytes of command

Private python As Object
Private deaths As Long
Private startFailed As Boolean
Private gaveUp As Boolean
Private failedAt As Double
Private userWasTold As Boolean

' arguments(0) is the formula's name. In place of arguments(1), Python gets the positions of whole columns.
Public Function XlcalcCall(ByVal arguments As Variant) As Variant
    Dim values() As Variant, result As Variant, position As Long
    XlcalcCall = CVErr(2042)
    If gaveUp Then Exit Function
    If startFailed And Abs(Timer - failedAt) < SECONDS_BETWEEN_STARTS Then Exit Function
    On Error GoTo Failed

    ReDim values(0 To UBound(arguments))
    For position = 0 To UBound(arguments)
        If IsObject(arguments(position)) Then
            If arguments(position).Areas.Count > 1 Then
                XlcalcCall = CVErr(2015)
                Exit Function
            End If
            If arguments(position).Rows.Count > XLCALC_LONGEST_LIST Then values(1) = values(1) & " " & position
            values(position) = CellsOf(UsedPart(arguments(position)))
        Else
            values(position) = arguments(position)
        End If
    Next position

    result = Answer(values)
    If VarType(result) = vbString Then
        If Left(result, Len(XLCALC_ERROR_MARK)) = XLCALC_ERROR_MARK Then result = CVErr(CLng(Right(result, 4)))
    End If
    XlcalcCall = result
    Exit Function

Failed:
    TellOnce "Close Excel, and double-click install-windows.cmd in xlcalc's folder again." & vbCrLf & _
        "Or, with the Python that has xlcalc, run: python -m xlcalc doctor" & vbCrLf & vbCrLf & Left(Err.Description, 400)
End Function

' A Python that has died is replaced, and the call is made once more.
Private Function Answer(ByRef values() As Variant) As Variant
    Dim attempt As Long, detail As String
    For attempt = 1 To 2
        If python Is Nothing Then StartPython
        On Error Resume Next
        Answer = python.CallUDF(XLCALC_BRIDGE, "evaluate", values)
        If Err.Number = 0 Then Exit Function
        detail = Err.Description
        On Error GoTo 0
        If IsAlive() Then Exit For
        Set python = Nothing
        deaths = deaths + 1
    Next attempt
    Err.Raise 1000, , detail
End Function

Private Function IsAlive() As Boolean
    On Error GoTo Dead
    python.Builtin
    IsAlive = True
Dead:
End Function

' Value cuts a cell that is formatted as currency to four decimals. Value2 does not, but hides that a cell is a date.
Private Function CellsOf(ByVal source As Object) As Variant
    Dim shown As Variant, exact As Variant, row As Long, column As Long
    shown = source.Value
    If IsArray(shown) Then
        For column = 1 To UBound(shown, 2)
            For row = 1 To UBound(shown, 1)
                If VarType(shown(row, column)) = vbCurrency Then
                    If IsEmpty(exact) Then exact = source.Value2
                    shown(row, column) = exact(row, column)
                End If
            Next row
        Next column
    ElseIf VarType(shown) = vbCurrency Then
        shown = source.Value2
    End If
    CellsOf = shown
End Function

' A whole column without its million empty rows.
Private Function UsedPart(ByVal source As Object) As Object
    Dim used As Object, rowCount As Long
    Set UsedPart = source
    If source.Rows.Count <= XLCALC_LONGEST_LIST Then Exit Function
    Set used = source.Worksheet.UsedRange
    rowCount = used.Row + used.Rows.Count - source.Row
    If rowCount < 2 Then rowCount = 2
    If rowCount < source.Rows.Count Then Set UsedPart = source.Resize(rowCount)
End Function

' xlwings' DLL starts Python, and ends it with Excel. It knows a Python by its command, and would hand back a dead one,
' so each new one gets another space.
Private Sub StartPython()
    Dim server As Variant, library As String
    startFailed = True
    failedAt = Timer
    If InStr(1, Application.Path, "\WindowsApps\", vbTextCompare) > 0 Then
        gaveUp = True
        TellOnce XlcalcStoreAdvice()
        Err.Raise 1000
    End If
#If Win64 Then
    library = XlcalcLibraryFolder() & "\xlwings64-{xlwings}.dll"
#Else
    library = XlcalcLibraryFolder() & "\xlwings32-{xlwings}.dll"
#End If
    If LoadLibraryW(StrPtr(library)) = 0 Then Err.Raise 1000, , "Cannot load " & library
    If XLPyDLLActivateAuto(server, XlcalcCommand() & Space(deaths Mod MOST_SPACES), 1) <> 0 Then
        gaveUp = (Timer - failedAt + SECONDS_A_DAY) Mod SECONDS_A_DAY >= SECONDS_OF_A_TIME_OUT
        failedAt = Timer
        Err.Raise 1000, , CStr(server)
    End If
    Set python = server
    startFailed = False
End Sub

Private Sub TellOnce(ByVal advice As String)
    If userWasTold Then Exit Sub
    userWasTold = True
    MsgBox "xlcalc cannot reach Python, so its formulas show #N/A." & vbCrLf & vbCrLf & advice, vbExclamation, "xlcalc"
End Sub
