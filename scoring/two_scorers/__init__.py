"""Several phones scoring one sheet: placing an entry, reckoning its taps, and the two questions."""
