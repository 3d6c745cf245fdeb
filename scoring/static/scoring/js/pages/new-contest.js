// Setting a contest up. The server reads the list as it is typed.
import "./other.js";
import { htmx, startHtmx } from "../sync/htmx.js";
import { $ } from "../ui/dom.js";
import { submitOnce } from "../ui/once.js";
import { carryThroughLanguageChange, dropMendedErrors, followGame } from "../ui/table-form.js";

const form = $("#new-contest");
carryThroughLanguageChange(form);
followGame(form);
dropMendedErrors($("details", form));
submitOnce();
startHtmx();
// Back, a reload or another language may bring the typed list without its formats.
addEventListener("pageshow", () => {
  if ($("#entrants").value && !$("#preview li")) htmx().trigger($("#previewing"), "refresh");
});
