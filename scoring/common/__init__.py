"""What every feature shares: names, limits, refusals, forms' fields and wording."""
