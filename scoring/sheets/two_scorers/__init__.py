"""Several phones scoring one sheet."""
