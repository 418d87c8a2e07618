Option Explicit

Private WithEvents excelApp As Application
Private described As Boolean

Private Sub Workbook_Open()
    Dim book As Workbook
    Set excelApp = Application
    For Each book In Application.Workbooks
        excelApp_WorkbookOpen book
    Next book
    DescribeOnce
End Sub

Private Sub excelApp_WorkbookOpen(ByVal Wb As Workbook)
    If Not Wb.IsAddin Then XlcalcRepairWorkbook Wb
End Sub

Private Sub excelApp_WorkbookActivate(ByVal Wb As Workbook)
    DescribeOnce
End Sub

' Excel may refuse help texts while no workbook is visible, so this is tried until it works.
Private Sub DescribeOnce()
    If described Then Exit Sub
    On Error GoTo NotYet
    XlcalcDescribe
    described = True
NotYet:
    ThisWorkbook.Saved = True
End Sub
