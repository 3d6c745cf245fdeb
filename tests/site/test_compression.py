import gzip
import re

import pytest

from tests.support.contests import Contest

BOTH = {"Accept-Encoding": "gzip, br"}


def test_a_sheet_is_compressed_and_padded_at_random(sheet):
    answers = [sheet.get(headers=BOTH) for _ in range(8)]
    assert sheet.path in gzip.decompress(answers[0].content).decode()
    assert len({answer.content.index(0, 10) for answer in answers}) > 1  # The padding is gzip's file name.


def test_the_home_page_is_padded_and_repeats_nothing_of_the_query(sheet):
    home = sheet.client.get("/?guess=QwErTyUiOp&game=QwErTyUiOp&deleted=QwErTyUiOp", headers=BOTH)
    assert home.headers["Content-Encoding"] == "gzip"
    page = gzip.decompress(home.content).decode()
    assert sheet.path in page and "QwErTyUiOp" not in page


def replaced_sheet(sheet):
    sheet.post("links/", link="scoring")
    return sheet.path


def replaced_series(sheet):
    own = sheet.series().path
    sheet.post("links/", link="scoring")
    return own


def replaced_contest(sheet):
    contest = Contest.new(sheet.client)
    contest.post("links/", link="organiser")
    return contest.path


@pytest.mark.parametrize("replace", [replaced_sheet, replaced_series, replaced_contest])
def test_the_size_of_the_way_to_a_new_link_confirms_no_guess(sheet, replace):
    sheet.client.get("/")  # It is by its cookie that the device is known again.
    old = replace(sheet)
    key = re.search(r"url=/\w+/([\w-]+)", sheet.client.get(old).text)[1]
    assert key not in old
    right, wrong = (sheet.client.get(f"{old}?{guess}", headers=BOTH) for guess in (key[:12], "QwErTyUiOpAs"))
    assert right.status_code == 404 and "Content-Encoding" not in right.headers
    assert right.headers["Content-Length"] == wrong.headers["Content-Length"]
