// A number pad under each row of boxes, so that no hand needs the keyboard. The form hears it as typing.
import { $, $$, make, on } from "../ui/dom.js";

const { padStyles, padClear, padNext } = $("#hand").dataset;

/** @param {HTMLElement} row */
function addPad(row) {
  const boxes = $$("input", row);
  let current = boxes[0];
  /** Whether the next digit replaces what the box holds. */
  let fresh = true;

  /** @param {HTMLInputElement} box */
  function moveTo(box) {
    current = box;
    fresh = true;
    for (const each of boxes) each.parentElement.classList.toggle("current", each === box);
  }

  /** @param {string} value */
  function type(value) {
    current.value = value;
    fresh = false;
    current.dispatchEvent(new Event("input", { bubbles: true }));
    said.textContent = `${current.parentElement.textContent.trim()} ${value}`;
  }

  /** @param {string} digit A full box starts again. */
  const addDigit = (digit) =>
    type(fresh || current.value.length >= current.maxLength ? digit : `${+(current.value + digit)}`);

  function next() {
    moveTo(boxes[(boxes.indexOf(current) + 1) % boxes.length]);
    current.focus({ preventScroll: true });
  }

  /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
  const key = (name, label, onclick) => make(`button.${name}`, { type: "button", onclick }, label);
  // ui/slips.js lets an answer be tapped twice in a row, as 11 needs.
  const digits = [..."1234567890"].map((digit) => key("answer", digit, () => addDigit(digit)));
  const said = make("p.sr", { translate: false });
  said.setAttribute("role", "status");
  const clear = key("answer.word", padClear, () => type(""));
  const pad = make("div.pad", {}, digits, clear, key("answer.word.next", padNext, next), said);
  row.after(pad);

  for (const box of boxes) {
    box.inputMode = "none";
    box.addEventListener("focus", () => moveTo(box));
    box.addEventListener("click", () => moveTo(box));
  }
  row.addEventListener("focusin", () => row.classList.add("typing"));
  // Only once the tap is over, or the pad would slide under the thumb.
  row.addEventListener("click", () => pad.scrollIntoView({ block: "nearest" }));

  function startOver() {
    moveTo(boxes[0]);
    row.classList.remove("typing");
  }
  on("submit", "#hand", startOver);
  on("click", "[data-entry], [data-clear], .unsent button", startOver);
  startOver();
}

const padSheet = make("link", { rel: "stylesheet", href: padStyles });
padSheet.onload = () => $$("#hand .boxes").forEach(addPad);
document.head.append(padSheet);
