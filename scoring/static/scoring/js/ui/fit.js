// On a room's screen, names wrap. Where that is not enough, their box's type shrinks until they are whole.
import { $$ } from "./dom.js";

const SMALLEST = 0.4;

/** @type {(text: Element, box: Element) => boolean} */
function leaves(text, box) {
  const [own, room] = [text, box].map((each) => each.getBoundingClientRect());
  return text.scrollWidth > text.clientWidth || own.top < room.top - 1 || own.bottom > room.bottom + 1;
}

export function fitNames() {
  for (const box of $$(".room li:has(bdi)")) {
    for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
      box.style.setProperty("--fit", scale);
      if (!$$("bdi", box).some((name) => leaves(name, box))) break;
    }
  }
}
addEventListener("resize", fitNames);
