"""Reading what a sheet's pages post."""
