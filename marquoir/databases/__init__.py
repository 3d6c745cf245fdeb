"""What Marquoir adds to Django's database backends: time limits, guards and a health check."""
