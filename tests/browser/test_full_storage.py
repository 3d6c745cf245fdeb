from playwright.sync_api import expect

FILL = """() => {
  localStorage.filler = "";
  for (let size = 1 << 22; size; size >>= 1) {
    try { for (;;) localStorage.filler += "x".repeat(size); } catch {}
  }
}"""
ADD_COPIES = """() => {
  const html = "x".repeat(9000);
  for (const at of [2, 1, 3]) localStorage[`marquoir:live:/${at}`] = JSON.stringify({ at, html });
}"""
COPIES = "Object.keys(localStorage).filter((name) => name.includes(':live:')).sort()"


def test_the_oldest_copy_makes_room(phone, sheet):
    phone.page.evaluate(ADD_COPIES)
    phone.page.evaluate(FILL)
    phone.context.route("**/hands/", lambda route: route.abort())
    phone.sweep(1)
    phone.says("Kept on this phone")
    phone.page.reload()
    phone.shows_provisional(4, 0)
    assert phone.page.evaluate(COPIES) == [f"marquoir:live:{path}" for path in ("/2", "/3", sheet.path)]


def test_with_no_room_the_page_says_so_and_asks_before_it_is_left(phone, sheet):
    phone.page.evaluate(FILL)
    phone.lose_signal()
    phone.sweep(1)
    expect(phone.page.get_by_text("keep this page open")).to_be_in_viewport()
    expect(phone.page.get_by_text("Kept on this phone")).to_be_hidden()
    with phone.page.expect_event("dialog") as asked:
        phone.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    phone.find_signal()
    phone.shows(4, 0)
    expect(phone.page.get_by_text("keep this page open")).to_be_hidden()
    phone.page.on("dialog", lambda dialog: phone.faults.append("asked with nothing to lose"))
    phone.page.reload()
    assert sheet.points() == [[4, 0]]
