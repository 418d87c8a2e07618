"""The maths of prizes: ICM, calls, deals, pay tables and push/fold."""
