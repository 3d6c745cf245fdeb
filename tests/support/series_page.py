"""What a reader finds on a series' page."""

import html
import re
from urllib.parse import urlencode


def _cells(markup):
    return [" ".join(html.unescape(text).split()) for text in re.split(r"<[^>]*>", markup) if text.strip()]


class SeriesPage:
    def __init__(self, sheet, **asked):
        response = sheet.get(f"series/?{urlencode(asked)}")
        assert response.status_code == 200
        self.text = response.text

    def _all(self, pattern):
        return re.findall(pattern, self.text, re.DOTALL)

    @property
    def standings(self):
        """Name, won, played and scopas."""
        return [
            (name, int(won), int(played), int(scopas)) for _, name, won, played, _, scopas, _ in self.lines
        ]

    @property
    def lines(self):
        """Rank, name, won, played, share, scopas, and recent form such as "WWL"."""
        rows = self._all(r'<td>(\d*)</td>\s*<th scope="row">(.*?)</tr>')
        return [
            (rank, *_cells(row), "".join("W" if won else "L" for won in re.findall(r"<i( [^>]*)?>", row)))
            for rank, row in rows
        ]

    @property
    def records(self):
        """By id: the feat, its holder where one is named, its date, and the game's path."""
        found = self._all(r'<a id="record-([\w-]+)" href="([^"]+)">(.*?)</a>')
        return {kind: (*_cells(inner)[1:], path) for kind, path, inner in found}

    @property
    def games(self):
        """By path, in the page's order."""
        found = self._all(r'<a id="game-[^"]+" href="([^"]+)">(.*?)</a>')
        return {path: " ".join(_cells(inner)) for path, inner in found}

    @property
    def evenings(self):
        """Each one's heading with its score, and its games' paths."""
        found = self._all(r'<details class="evening".*?<summary>(.*?)</summary>(.*?)</details>')
        return [(" ".join(_cells(head)), re.findall(r'href="([^"]+)"', games)) for head, games in found]

    @property
    def tally(self):
        return " ".join(_cells(self._all(r'<p class="duel">(.*?)</p>')[0]))

    @property
    def last_results(self):
        return [int(side) for side in self._all(r'<li class="s(\d)" title')]

    @property
    def streak(self):
        return " ".join(_cells("".join(self._all(r'id="streak">(.*?)</p>'))))

    @property
    def bars(self):
        found = self._all(r'<li id="bar-(\w+)">(.*?)<svg')
        return {point: tuple(map(int, re.findall(r"(\d+)</b>", inner))) for point, inner in found}

    def balances(self, kind):
        """Won and lost, by the names on each line of "opponents" or "pairs"."""
        lines = re.findall(r"<li>(.*?)</li>", "".join(self._all(rf'id="{kind}">(.*?)</ol>')), re.DOTALL)
        return {" ".join(names): score for *names, score in map(_cells, lines)}
