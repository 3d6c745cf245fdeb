"""What a device has opened, and the home page."""
