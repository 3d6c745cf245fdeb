"""One game: its hands, its scopas, its pages, its files and its event stream."""
