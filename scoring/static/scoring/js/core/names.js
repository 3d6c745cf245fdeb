// Names that a narrow button can still tell apart.

/** Longer names are cut off on the narrowest buttons. */
const FITS = 11;
/** So many letters always show. */
const SHOWN = 5;

/** @type {(one: string[], other: string[]) => number} How many letters they start with in common. */
function sharedStart(one, other) {
  const differs = one.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return differs < 0 ? one.length : differs;
}

/** Marie-Christine beside Marie-Charlotte is M.-Christine: what they share gives way to what they do not.
 * @type {(names: string[]) => string[]} */
export function shortNames(names) {
  const spelt = names.map((name) => [...name]);
  return spelt.map((letters, place) => {
    const shared = Math.max(
      ...spelt.map((other, index) => (index === place ? 0 : sharedStart(letters, other))),
    );
    if (letters.length <= FITS || shared < SHOWN) return letters.join("");
    const start = letters.slice(0, shared).join("");
    const initials = [...start.replace(/(\p{L})[\p{L}\p{M}]{2,}(?=[ -])/gu, "$1.")];
    const kept = initials.length > SHOWN + 1 ? [initials[0], "…", ...initials.slice(-2)] : initials;
    return [...kept, ...letters.slice(shared)].join("");
  });
}

/** Partners are shortened one by one.
 * @type {(sides: string[]) => string[]} */
export function shortSideNames(sides) {
  const partners = sides.map((side) => side.split(" & "));
  const short = shortNames(partners.flat());
  return partners.map(({ length }) => short.splice(0, length).join(" & "));
}
