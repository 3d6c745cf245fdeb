"""What the game's things are called, and the messages that the server and the scripts share."""
