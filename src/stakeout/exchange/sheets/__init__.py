"""Tracking sheets and rosters: CSV, TSV, xlsx, or pasted from a spreadsheet."""
