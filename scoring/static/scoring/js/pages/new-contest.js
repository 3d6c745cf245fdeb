// Setting a contest up. The server reads the list as it is typed.
import "./other.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "../sync/htmx.js";
import { $, on } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { carryThroughLanguageChange, dropMendedErrors, followGame } from "../ui/table-form.js";
import { AFTER_A_TOUCH, isUnderThumb } from "../ui/thumb.js";

const form = $("#new-contest");
carryThroughLanguageChange(form);
followGame(form);
dropMendedErrors($("details", form));
submitOnce();
startHtmx();
const refresh = () => htmx().trigger($("#previewing"), "refresh");
// Back, a reload or another language may bring the typed list without its formats.
addEventListener("pageshow", () => {
  if ($("#entrants").value && !$("#preview li")) refresh();
});

// A preview redraws the formats as they were when it was asked for. The one that was tapped outlasts any preview,
// even of a list that is too short for it while it is being edited.
let tapped = "";
on("click", "[name=format]", ({ value }) => {
  tapped = value;
});
onHtmx("configRequest", ({ elt, parameters }) => {
  if (tapped && elt.id === "previewing") Object.assign(parameters, { format: tapped, suggested: "" });
});
onHtmx("beforeSwap", (swap) => {
  if (swap.requestConfig.elt.id !== "previewing" || !isUnderThumb()) return;
  swap.shouldSwap = false;
  setTimeout(refresh, AFTER_A_TOUCH);
});
onAnswer(() => {
  const radio = $(`#format-${tapped}`);
  if (radio) radio.checked = true;
});
