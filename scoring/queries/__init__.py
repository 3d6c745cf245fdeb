"""Reading from the database, and all SQL that is written out. Each statement says why the ORM will not do."""
