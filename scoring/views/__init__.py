"""One module for each thing that a person does with a sheet."""
