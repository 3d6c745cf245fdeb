import pytest

from tests.support.hands import REFERENCE
from tests.support.sheets import Http, Sheet
from tests.webkit.watched import watched_server


@pytest.mark.parametrize(("width", "height", "language"), [(360, 560, "fr"), (390, 664, "en")])
def test_a_whole_game_and_its_rematch(new_iphone, width, height, language):
    phone = new_iphone(width, height).open("/", language)
    phone.tap("#start")
    phone.shows(0, 0)
    phone.fits()
    for side in (1, 2, 2):
        phone.tap(f"[data-scopa='{side}']")
    phone.tap("#save")
    phone.answer("cards_1", 23)
    phone.answer("denari_1", 6)
    phone.answer("settebello", 1)
    phone.answer("primiera", 2)
    phone.tap("#save")
    phone.shows(4, 3)
    phone.sweep(1)
    phone.sweep(1)
    phone.shows(12, 3)
    phone.sees("#winner .final", ["12–3"])
    phone.tap("#notices [form=rematch]")
    phone.shows(0, 0)


def test_a_viewer_follows_a_hand_and_its_correction(new_iphone, sheet):
    viewer, scorer = new_iphone().open(sheet.viewer()), new_iphone().open(sheet)
    scorer.tap("[data-scopa='2']")
    viewer.sees(".watched output", ["", 1])
    scorer.sweep(1)
    viewer.shows(4, 1)
    scorer.tap("#hand-1-summary")
    scorer.tap("#hand-1 a[href$='hands/1/']")
    scorer.until("document.querySelector('.correcting')")
    scorer.pick(primiera=2)
    scorer.tap("#save")
    scorer.shows(3, 2)
    viewer.shows(3, 2)


def test_scoring_goes_on_while_the_server_is_away(new_iphone, tmp_path):
    with watched_server(tmp_path) as server, Http(server.url) as client:
        sheet = Sheet.new(client).play(REFERENCE)
        phone = new_iphone(origin=server.url).open(sheet)
        phone.until("navigator.serviceWorker.controller !== null")
        phone.until(f"caches.match('{sheet.path}', {{ignoreVary: true}}).then(Boolean)")
        server.kill()
        phone.sweep(2)
        phone.sees(".tile .provisional", [4, 7])
        phone.driver.refresh()
        phone.sweep(1)
        phone.sees(".tile .provisional", [8, 7])
        server.start()
        phone.shows(8, 7)
        assert sheet.points() == [[4, 3], [0, 4], [4, 0]]


def test_a_script_error_would_be_seen(new_iphone):
    phone = new_iphone().open("/")
    phone.run("document.querySelector('#namesakes').remove()")
    phone.tap("#new-game legend")
    phone.open("/")
    [fault] = phone.take_faults()
    assert "TypeError" in fault


def test_a_tap_counts_though_the_sheet_is_drawn_again_under_the_finger(new_iphone):
    phone = new_iphone().open("/")
    phone.tap("#start")
    phone.sees("body.ready #save", ["The hand is over: count"])
    phone.run("addEventListener('mousedown', () => dispatchEvent(new Event('storage')))")
    phone.tap("#save")
    phone.answer("cards_1", 23)
