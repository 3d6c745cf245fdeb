import re

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, words


def test_the_chart_draws_the_totals_against_the_target(sheet):
    page = sheet.play(REFERENCE, sweep(2), sweep(1, 3)).get()
    goal = int(re.search(r'class="goal" d="M\d+ (\d+)', page.text)[1])
    first, second = (
        [int(point.split(",")[1]) for point in line.split()]
        for line in re.findall(r'<g class="s\d"><polyline points="([^"]+)"', page.text)
    )
    totals = [
        [round(11 * (line[0] - height) / (line[0] - goal)) for height in line] for line in (first, second)
    ]
    assert totals == [[0, 4, 4, 11], [0, 3, 7, 7]]
    assert "on the way to 11. Anna 4, 4, 11. Beto 3, 7, 7." in words(page)


def test_who_took_how_many_of_each_point(sheet):
    figures = sheet.play(REFERENCE, sweep(2), REFERENCE).get().text.partition('class="figures"')[2]
    rows = re.findall(r'<th scope="row">(\w+)</th>(.*?)</tr>', figures, re.DOTALL)[:5]
    counts = {point: re.findall(r">(\d+)<", cells) for point, cells in rows}
    assert counts == {
        **{point: ["2", "1"] for point in ("Cards", "Denari", "Settebello")},
        "Primiera": ["0", "3"],
        "Scopas": ["2", "4"],
    }


def test_older_hands_load_on_request(client):
    sheet = Sheet.new(client, target=200).play(*[REFERENCE] * 25)
    assert 'id="hand-1"' not in sheet.get().text and "Show the earlier hands" in words(sheet.get())
    assert 'id="hand-1"' in sheet.get("?hands=all").text
    assert sheet.totals() == [100, 75]
