Option Explicit
Option Private Module

' The way from a cell to Python. Everything that it starts is named in XlcalcSettings, and nothing comes from a workbook.

#If Win64 Then
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings64-{xlwings}.dll" (ByRef server As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#Else
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings32-{xlwings}.dll" (ByRef server As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#End If
Private Declare PtrSafe Function LoadLibraryW Lib "kernel32" (ByVal fileName As LongPtr) As LongPtr

Private libraryLoaded As Boolean
Private cannotStart As Boolean
Private userWasTold As Boolean

' arguments(0) is the formula's name. In place of arguments(1), Python gets the positions of whole columns.
Public Function XlcalcCall(ByVal arguments As Variant) As Variant
    Dim server As Object, values() As Variant, result As Variant, position As Long
    XlcalcCall = CVErr(2042)
    If cannotStart Then Exit Function
    On Error GoTo Failed

    ReDim values(0 To UBound(arguments))
    For position = 0 To UBound(arguments)
        If IsObject(arguments(position)) Then
            If arguments(position).Areas.Count > 1 Then
                XlcalcCall = CVErr(2015)
                Exit Function
            End If
            If arguments(position).Rows.Count > XLCALC_LONGEST_LIST Then values(1) = values(1) & " " & position
            values(position) = UsedPart(arguments(position)).Value
        Else
            values(position) = arguments(position)
        End If
    Next position

    cannotStart = True
    Set server = XLPy()
    cannotStart = False
    result = server.CallUDF(XLCALC_BRIDGE, "evaluate", values)

    If VarType(result) = vbString Then
        If Left(result, Len(XLCALC_ERROR_MARK)) = XLCALC_ERROR_MARK Then result = CVErr(CLng(Right(result, 4)))
    End If
    XlcalcCall = result
    Exit Function

Failed:
    TellOnce Err.Description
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

' xlwings' DLL starts Python if it is not running, and ends it with Excel.
Private Function XLPy() As Object
    Dim server As Variant, library As String
    If Not libraryLoaded Then
#If Win64 Then
        library = XlcalcLibraryFolder() & "\xlwings64-{xlwings}.dll"
#Else
        library = XlcalcLibraryFolder() & "\xlwings32-{xlwings}.dll"
#End If
        If LoadLibraryW(StrPtr(library)) = 0 Then Err.Raise 1000, , "Cannot load " & library
        libraryLoaded = True
    End If
    If XLPyDLLActivateAuto(server, XlcalcCommand(), 1) <> 0 Then Err.Raise 1000, , CStr(server)
    Set XLPy = server
End Function

Private Sub TellOnce(ByVal detail As String)
    If userWasTold Then Exit Sub
    userWasTold = True
    MsgBox "xlcalc cannot reach Python, so its formulas show #N/A." & vbCrLf & vbCrLf & _
        "Close Excel, open a command prompt and run: xlcalc doctor" & vbCrLf & _
        "If Python was moved or upgraded, run: xlcalc install excel" & vbCrLf & vbCrLf & _
        Left(detail, 400), vbExclamation, "xlcalc"
End Sub
