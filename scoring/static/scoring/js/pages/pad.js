// A number pad under each row of boxes, so that no hand needs the keyboard. The form hears it as typing.
import { numberTyped } from "../core/numbers.js";
import { $, $$, make, on } from "../ui/dom.js";

const { padStyles, padClear, padNext } = $("#hand").dataset;

/** @type {(box: HTMLElement) => string} */
const nameOf = (box) => box.parentElement?.textContent.trim() ?? "";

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
    said.textContent = `${nameOf(current)} ${value}`;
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
  const digits = [..."1234567890"].map((digit) => key("answer.repeats", digit, () => addDigit(digit)));
  const said = make("p.sr", { translate: false });
  said.setAttribute("role", "status");
  const clear = key("answer.word", padClear, () => type(""));
  const pad = make("div.pad", {}, digits, clear, key("answer.word.next", padNext, next), said);
  row.after(pad);

  for (const box of boxes) {
    box.inputMode = "none";
    // A keyboard may have another script's digits.
    box.addEventListener("input", () => {
      if (box.value.trim() && numberTyped(box.value) >= 0) box.value = `${numberTyped(box.value)}`;
    });
    box.addEventListener("focus", () => moveTo(box));
    box.addEventListener("click", () => moveTo(box));
  }
  row.addEventListener("focusin", () => row.classList.add("typing"));
  // Only once the tap is over, or the pad would slide under the thumb.
  row.addEventListener("click", () => pad.scrollIntoView({ block: "nearest" }));

  /** A refusal opens with a side's name: the next digit mends that side's box. @param {HTMLElement} error */
  function followRefusal(error) {
    const opening = error.textContent.replace(/^\p{Cf}+/u, "");
    const named = boxes.filter((box) => opening.startsWith(nameOf(box)));
    if (named.length) moveTo(named.sort((a, b) => nameOf(b).length - nameOf(a).length)[0]);
    requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));
  }
  const refusal = $(`#error-${current.name.split("_")[0]}`);
  refusal.addEventListener("focus", () => followRefusal(refusal));

  function startOver() {
    moveTo(boxes[0]);
    row.classList.remove("typing");
  }
  // Ahead of the form, which may refuse the entry at once.
  addEventListener("submit", startOver, true);
  on("click", "[data-entry], [data-clear], .unsent button", startOver);
  startOver();
}

const padSheet = make("link", { rel: "stylesheet", href: padStyles });
padSheet.onload = () => $$("#hand .boxes").forEach(addPad);
document.head.append(padSheet);
