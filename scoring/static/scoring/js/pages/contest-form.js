// The forms that set a contest up. The server reads the list and the format as they are typed.
import "./other.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "../sync/htmx.js";
import { $, on, write } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { carryThroughLanguageChange, dropMendedErrors, followGame } from "../ui/table-form.js";
import { AFTER_A_TOUCH, isUnderThumb } from "../ui/thumb.js";

const form = $(".previewed");
if (form) carryThroughLanguageChange(form);
if ($("#game-choices")) {
  followGame(form);
  dropMendedErrors($("#game-choices"));
}
on("click", "#flash", (flash) => write(flash, ""));
submitOnce();
startHtmx();
const refresh = () => htmx().trigger($("#previewing"), "refresh");
// Back, a reload or another language may bring the typed list without its formats.
addEventListener("pageshow", () => {
  if ($("#entrants")?.value && !$(".as-read")) refresh();
});

// A preview redraws the formats as they were when it was asked for. The one that was tapped outlasts any preview,
// even of a list that is too short for it while it is being edited.
let tapped = "";
on("click", "[name=format]", ({ value }) => {
  tapped = value;
  $("[name=suggested]")?.remove();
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
  if (!radio) return;
  radio.checked = true;
  $("[name=suggested]")?.remove();
});
