// A series' options.
import "./other.js";
import { $, on } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { noteDeletions } from "../ui/links.js";

submitOnce();
noteDeletions();
on("focusin", "#series-link", (input) => input.select());
on("input", "[aria-invalid]", (field) => {
  $(`#error-${field.name}`).remove();
  field.removeAttribute("aria-invalid");
  field.removeAttribute("aria-describedby");
});
