import csv
import io
from itertools import product

import pytest

from tests.support.hands import WORKED_OUT, sweep
from tests.support.sheets import Sheet


def rows(response, separator):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=separator))


def test_json_holds_the_entry_and_no_key(sheet, viewer):
    response = sheet.play(WORKED_OUT, sweep(2)).get("export.json")
    assert response["Content-Disposition"] == 'attachment; filename="scopa-anna-beto.json"'
    assert sheet.key not in response.text and viewer.key not in response.text
    export = response.json()
    assert export == viewer.export()
    assert (export["format"], [side["total"] for side in export["sides"]]) == (1, [4, 7])
    given = {name: value for name, value in WORKED_OUT.items() if value}
    assert export["hands"][0]["entry"] == given | {"cards_2": 17, "denari_2": 4}
    assert export["hands"][1]["primiera_totals"] is None


@pytest.mark.parametrize(
    ("language", "query", "separator", "headings"),
    [
        ("en", "", ",", ("Hand", "Points", "Scopas")),
        ("fr", "", ";", ("Donne", "Points", "Scopas")),
        ("fr", "?separator=comma", ",", ("Donne", "Points", "Scopas")),
        ("it", "", ";", ("Smazzata", "Punti", "Scope")),
    ],
)
def test_csv_suits_the_readers_spreadsheet(sheet, new_client, language, query, separator, headings):
    sheet.play(WORKED_OUT, sweep(2))
    header, *hands = rows(Sheet(new_client(language), sheet.path).get(f"export.csv{query}"), separator)
    number, points, scopas = headings
    assert header[:3] == [number, f"{points} (Anna)", f"{points} (Beto)"]
    assert f"{scopas} (Anna)" in header
    assert [hand[:5] for hand in hands] == [["1", "4", "3", "4", "3"], ["2", "0", "4", "4", "7"]]
    assert {len(hand) for hand in hands} == {len(header)}


def test_csv_says_when_and_who_won(client, sheet):
    document = sheet.play(sweep(1), sweep(2, 7)).export()
    document["hands"][0]["saved_at"], document["hands"][1]["saved_at"] = None, "2026-03-14T20:30:00Z"
    assert [row[-2:] for row in rows(Sheet.imported(client, document).get("export.csv"), ",")] == [
        ["Saved (UTC)", "Winner of the game"],
        ["", "Side 2 (Beto)"],
        ["2026-03-14 20:30:00", "Side 2 (Beto)"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "a;=1+1", 'a",=1+1', "a\t=1+1"])
def test_no_cell_is_a_formula_even_when_split_wrongly(client, name):
    sheet = Sheet.new(client, player_1=name).won()
    for route, written in product(("export.csv", "series.csv"), ("comma", "semicolon")):
        response = sheet.get(f"{route}?separator={written}")
        cells = [cell for split_on in ",;\t" for row in rows(response, split_on) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))], (route, written)
