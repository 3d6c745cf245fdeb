"""Reading the browser's scripts, in order to join and shrink them."""
