"""Scoresheets: storing, showing, sharing and exporting them."""
