"""A sheet's pages: one module for each thing that a person does."""
