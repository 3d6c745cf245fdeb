"""Django's database backends, made to give up in time and to own up to trouble while serving."""
