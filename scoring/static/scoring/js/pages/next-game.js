// Who plays a series' next game.
import "./other.js";
import { store } from "../sync/store.js";
import { $, $$ } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { LineUp } from "../ui/line-up.js";
import { wireTableForm } from "../ui/table-form.js";

const form = $(".table-form");
const picker = $("#picker");
// The plain form starts from the last game's names. Tapping starts from none.
if (picker && !("kept" in picker.dataset)) for (const seat of $$(".seat input")) seat.value = "";
wireTableForm(form);
const lineUp = picker && new LineUp(picker);

// One request id serves until the page is shown again, so a second try makes no second game.
let requestId = "";
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) requestId = "";
});
form.addEventListener("submit", (/** @type {Event} */ event) => {
  if (lineUp && !lineUp.ready()) return event.preventDefault();
  requestId ||= store.newId();
  $("[name=request_id]").value = requestId;
});
submitOnce();
