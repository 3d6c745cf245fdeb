"""The server behind `marquoir`: starting it, and what stands between the network and Django."""
