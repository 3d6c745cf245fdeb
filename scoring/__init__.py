"""Scoresheets: storing, showing, sharing and exporting them."""

from marquoir.compat.finder import serve_old_imports

serve_old_imports()
