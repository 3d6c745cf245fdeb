"""Words that depend on which game is played."""
