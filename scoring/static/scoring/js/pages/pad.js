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
  /** Whether a 0 has just lit this box. "Next side" then stays on it, or 0, "Next side", 4 would be 4–0. */
  let litByZero = false;

  /** @param {HTMLInputElement} box */
  function moveTo(box) {
    current = box;
    fresh = true;
    litByZero = false;
    for (const each of boxes) each.parentElement.classList.toggle("current", each === box);
  }

  /** @param {string} value */
  function type(value) {
    current.value = value;
    said.textContent = `${nameOf(current)} ${value}`;
    current.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} digit A full box starts again. */
  const addDigit = (digit) =>
    type(fresh || current.value.length >= current.maxLength ? digit : `${+(current.value + digit)}`);

  function next() {
    moveTo(litByZero ? current : boxes[(boxes.indexOf(current) + 1) % boxes.length]);
    current.focus({ preventScroll: true });
  }

  /** No number starts with 0, so a 0 finishes its box. @param {HTMLInputElement} box */
  function followTyping(box) {
    // A keyboard may have another script's digits.
    if (box.value.trim() && numberTyped(box.value) >= 0) box.value = `${numberTyped(box.value)}`;
    moveTo(box);
    fresh = box.value === "0";
    if (!fresh || box === boxes.at(-1)) return;
    next();
    litByZero = true;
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
    box.addEventListener("input", () => followTyping(box));
    box.addEventListener("focus", () => moveTo(box));
    box.addEventListener("click", () => moveTo(box));
  }
  // A keyboard's digit goes to the lit box, wherever the focus was.
  on("keydown", "body", (_, { key, ctrlKey, metaKey, altKey }) => {
    const inSight = pad.offsetParent && !pad.closest("details:not([open])") && !$("dialog[open]");
    if (!inSight || !/^\p{Nd}$/u.test(key) || ctrlKey || metaKey || altKey) return;
    const replaces = fresh;
    current.focus({ preventScroll: true });
    if (replaces) current.select();
  });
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
  // The pad may come while a box is being typed in.
  moveTo(boxes.find((box) => box === document.activeElement) ?? boxes[0]);
  fresh = current !== document.activeElement;
}

const padSheet = make("link", { rel: "stylesheet", href: padStyles });
padSheet.onload = () => $$("#hand .boxes").forEach(addPad);
document.head.append(padSheet);
