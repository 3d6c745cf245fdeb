"""The site around the two apps: its own pages, errors, middleware, templates and static files."""
