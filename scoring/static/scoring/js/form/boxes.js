// Boxes for numbers, and the choice between the form's questions and just the points.
import { switched } from "../core/entry-forms.js";
import { answered } from "../core/guide.js";
import { isWritten } from "../core/table.js";
import { isScopas } from "../core/taps.js";
import { cookie } from "../sync/store.js";
import { $, $$, make, on } from "../ui/dom.js";

/** @import { Fields } from "../core/table.js" */

/** Few tables need pages/pad.js. Until it comes, the boxes bring up the phone's own keyboard. */
const padScript = make("script", { type: "module", src: $("#hand").dataset.pad });

/** @type {(fields: Fields) => Fields} An entry with no answer yet opens in the form that this device last chose. */
export const inChosenForm = (fields) =>
  cookie("entry") === "points" && Object.keys(fields).every(isScopas) ? { ...fields, points: "" } : fields;

/** @param {import("./hand-form.js").Owner} owner */
export function wireBoxes(owner) {
  // What is no number stays as it was typed, and is refused.
  on("input", ".boxes input", ({ name, value }) =>
    owner.enter(answered(owner.look().fields, { name, value: value.trim() })),
  );
  on("click", "[data-entry]", ({ dataset: { entry } }, event) => {
    event.preventDefault();
    const fields = switched(owner.look().fields);
    // A correction, and an entry that is begun, have a form of their own: a blank under its name keeps them there.
    if ($(".correcting") || !Object.keys(fields).every(isScopas)) fields[entry] = "";
    if (!$(".correcting")) document.cookie = `entry=${entry};path=/;max-age=31536000`;
    owner.enter(fields);
    $("[data-entry]:not([hidden])").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  on("click", ".others summary", ({ parentElement }) => {
    document.head.append(padScript);
    setTimeout(() => parentElement.scrollIntoView({ block: "nearest" }));
  });
}

/** @param {Fields} fields */
export function showBoxes(fields) {
  const written = isWritten(fields);
  for (const link of $$("[data-entry]")) link.hidden = written === (link.dataset.entry === "points");
  for (const box of $$(".boxes input")) {
    const value = fields[box.name] ?? "";
    if (box.value !== value) box.value = value;
    if (+value) box.closest(".others")?.setAttribute("open", "");
  }
  if (written || $(".others[open]")) document.head.append(padScript);
}
