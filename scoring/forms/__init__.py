"""Reading what people post, and telling them what is wrong with it."""
