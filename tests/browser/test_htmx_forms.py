"""Every change goes from a form that declares it, through htmx, and is answered with HTML."""

from tests.support.hands import sweep

NOTE_REQUESTS = """addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  const declared = elt.hasAttribute(`hx-${requestConfig.verb}`);
  const line = `${elt.id} ${declared} ${xhr.getResponseHeader("Content-Type").split(";")[0]}`;
  sessionStorage.asked = `${sessionStorage.asked ?? ""}${line}\\n`;
})"""


def test_a_whole_game_is_scored_through_htmx_forms(new_phone, sheet):
    phone, outside_htmx = new_phone(), []
    phone.context.add_init_script(NOTE_REQUESTS)
    phone.page.on(
        "request",
        lambda request: (
            request.method == "POST" and "hx-request" not in request.headers and outside_htmx.append(request)
        ),
    )
    phone.open(sheet).enter_reference()
    phone.save()
    phone.tap("#hand-1-summary")
    phone.press("Remove")
    phone.press("Put it back")
    phone.shows(4, 3)
    phone.open(sheet.path + "hands/1/").pick("primiera", 1)
    phone.tap("#save")
    phone.says("corrected, was 4–3")
    sheet.play(sweep(1))
    phone.shows(9, 2)
    phone.sweep(1)
    phone.says("Anna wins!")

    asked = set(phone.page.evaluate("sessionStorage.asked").splitlines())
    assert asked == {f"{form} true text/html" for form in ("scopas", "hand", "act", "live")}
    assert outside_htmx == []
