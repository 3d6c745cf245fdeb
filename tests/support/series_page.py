"""What a reader finds on a series' page."""

import html
import re


def _cells(markup):
    return [" ".join(html.unescape(text).split()) for text in re.split(r"<[^>]*>", markup) if text.strip()]


class SeriesPage:
    def __init__(self, sheet, query=""):
        response = sheet.get("series/" + query)
        assert response.status_code == 200
        self.text = response.text

    @property
    def standings(self):
        """Name, won, played and scopas."""
        lines = map(_cells, re.findall(r'<th scope="row">(.*?)</tr>', self.text, re.DOTALL))
        return [(name, *map(int, figures)) for name, *figures in lines]

    @property
    def records(self):
        """By kind: the feat, its holder, and the game's path."""
        found = re.findall(r'<a id="record-(\w+)" href="([^"]+)">(.*?)</a>', self.text, re.DOTALL)
        return {kind: (*_cells(inner)[1:], path) for kind, path, inner in found}

    @property
    def games(self):
        """By path, in the page's order."""
        found = re.findall(r'<a id="game-[^"]+" href="([^"]+)">(.*?)</a>', self.text, re.DOTALL)
        return {path: " ".join(_cells(inner)) for path, inner in found}

    @property
    def months(self):
        return re.findall(r'<h2 class="month">([^<]*)', self.text)
