"""A club's contest: entrants, rounds, matches and standings."""
