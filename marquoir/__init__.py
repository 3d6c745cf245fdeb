"""The site around the two apps: settings, URLs, the server and the command line."""
