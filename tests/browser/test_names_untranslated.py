"""A browser that translates the page must not turn Pierre into Stone."""

from playwright.sync_api import expect

from tests.support.hands import REFERENCE, best, sweep

OPEN_TO_TRANSLATION = """() => {
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  const found = [...document.querySelectorAll("input.text")].map((input) => [input, input.value]);
  while (texts.nextNode()) found.push([texts.currentNode.parentElement, texts.currentNode.data]);
  const named = found.filter(([, text]) => /Pierre|Rose/.test(text));
  return [named.length, named.filter(([element]) => element.translate).map(([element]) => element.outerHTML)];
}"""


def check(phone):
    names, exposed = phone.page.evaluate(OPEN_TO_TRANSLATION)
    assert names and exposed == [], phone.path


def test_no_page_leaves_a_name_open_to_translation(new_phone, new_sheet):
    sheet = new_sheet(player_1="Pierre", player_2="Rose")
    lacking_a_suit = {"cards": 2, "denari": 2, "settebello": 2, **best("6 6 6 -", "7 7 7 7")}
    sheet.play(REFERENCE, lacking_a_suit, sweep(2, 1)).do("hands/1/remove/", version=1)
    phone = new_phone(sheet)
    expect(phone("#hand-2 .note")).to_contain_text("Pierre: out, for lack of")
    check(phone)
    for path in ("/", sheet.path + "settings/", sheet.path + "hands/2/", sheet.viewer().path):
        check(phone.open(path))

    phone.open(sheet).count("denari", 2, 10)
    phone.pick("settebello", 1)
    phone.says("Pierre: the settebello is a coin")
    check(phone)
    phone.tap("[data-guide=settebello]")
    phone("#guide .answer[value='1']").dispatch_event("click")
    expect(phone("#guide .error")).to_contain_text("Pierre")
    check(phone)
    phone.press("Close")

    phone.lose_signal()
    phone.sweep(2)
    phone.says("Provisional winner")
    check(phone)
    phone.find_signal()
    phone.says("Rose wins!")
    check(phone)
    check(phone.open(sheet.rematch()))

    plain = new_phone(sheet.rematch(), java_script_enabled=False)
    plain("[name=denari_1]").fill("0")
    plain.pick_all(cards=1, settebello=1, primiera=1)
    plain("#save").press("Enter")
    plain.says("Pierre: the settebello is a coin")
    check(plain)
