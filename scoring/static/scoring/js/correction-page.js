// Correcting a saved hand. htmx posts the form, and swaps it if it comes back refused.
import "../../marquoir/js/site.js";
import { $, on, write } from "./ui/dom.js";
import { addScopas, changed, enter, form } from "./entry.js";
import { read } from "./fields.js";
import { answerOf } from "./request.js";
import { forget, keep, load } from "./store.js";
import { say } from "./words.js";

const { sheet, serial } = document.body.dataset;
const name = `${sheet}:correction:${serial}`;

// A draft keeps the version that it started from, so that a change made meanwhile is still noticed.
const draft = load(name);
if (draft) form().elements.version.value = draft.version;
$("#resumed").hidden = !draft;
enter(draft?.fields ?? read(form()));

document.addEventListener("entered", () => {
  keep(name, { format: 1, version: form().elements.version.value, fields: read(form()) });
});

on("click", "[data-scopa], [data-minus]", (button) => {
  addScopas(button.dataset.scopa ?? button.dataset.minus, button.dataset.scopa ? 1 : -1);
  changed(button);
});
on("click", "[data-cancel], .back", () => forget(name));

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) return forget(name);
  if (!answerOf(xhr)) return write($("#flash"), say("offline"));
  enter(read(form()));
  $("#question, .error:not(:empty)")?.scrollIntoView({ block: "center" });
});
document.addEventListener("htmx:beforeRequest", () => write($("#flash"), ""));
