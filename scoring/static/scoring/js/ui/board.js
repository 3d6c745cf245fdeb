// The totals: in the tiles, in the strip that stays when they scroll away, and in the header's line.
import { shortNames, shortSideNames } from "../core/names.js";
import { $, $$, make, write } from "./dom.js";
import { phrase, say } from "./words.js";

/** @import { Game } from "../core/game.js" */

/** @param {string[]} names Of the sides. */
export function showNames(names) {
  const short = shortSideNames(names);
  for (const element of $$("[data-name]")) write(element, short[element.dataset.name - 1] ?? "");
}

/** @type {(counts: number[]) => void} */
export function showScopas(counts) {
  for (const [index, count] of counts.entries()) {
    const scopas = $(`.tile.s${index + 1} .scopas`);
    write($("output", scopas), count || "");
    scopas.classList.toggle("none", !count);
  }
}

/** @type {(points: (number | undefined)[]) => void} What the hand in the form would add. */
export function showPlus(points) {
  for (const [index, plus] of $$(".plus").entries())
    write(plus, points[index] === undefined ? "" : `+${points[index]}`);
}

/** @type {(game: Game) => void} */
export function showStatus({ winner, number, target, seats, dealer }) {
  const name = make("bdi.dealer", { translate: false }, shortNames(seats)[dealer - 1]);
  const line = make(
    "span",
    {},
    say("target", { target }),
    !winner && " · ",
    winner ? [] : phrase("deals", { name }),
  );
  write($("#status b"), winner ? say("over") : say("hand", { number }));
  $("#status span").replaceWith(line);
}

/** Before the first hand, or after a score carried on, the tiles say who deals and who leads. A tap on either passes the deal on.
 * @type {(game: Game, isIdle: boolean) => void} */
export function showFirstDeal({ number, winner, seats, names, dealer, carried = 0 }, isIdle) {
  const roles = { deals: dealer - 1, leads: dealer % seats.length };
  for (const [side, button] of $$(".role").entries()) {
    const [role, seat = 0] = Object.entries(roles).find(([, each]) => each % names.length === side) ?? [];
    button.hidden = !(role && isIdle && number === 1 + carried && !winner);
    write(button, role ? say(role, { name: shortNames(seats)[seat] }) : "", seats);
  }
}

/** `#total-N` keeps the saved total. With hands unsent, the provisional one shows in its place.
 * @type {(game: Game, saved: number[]) => void} */
export function showTotals({ totals, target, winner, provisional }, saved) {
  for (const [index, total] of totals.entries()) {
    const [tile, strip] = $$(`:is(#board, #strip) > .s${index + 1}`);
    write($(".total", tile), saved[index]);
    write($(".provisional", tile), provisional ? total : "");
    write($("b", strip), total);
    Object.assign($("progress", tile), { max: target, value: total });
    for (const each of [tile, strip]) each.classList.toggle("won", winner === index + 1);
  }
}

export function pinTotals() {
  const observer = new IntersectionObserver(
    (changes) => {
      const { intersectionRatio, boundingClientRect } = changes[changes.length - 1];
      $("#strip").hidden = intersectionRatio > 0.5 || boundingClientRect.top >= 0;
    },
    { threshold: [0, 0.5] },
  );
  observer.observe($("#board .score"));
}
