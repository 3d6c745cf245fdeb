// Names that a narrow button can still tell apart.

/** Longer names are cut off on the narrowest buttons. */
const FITS = 11;
/** So many letters always show. */
const SHOWN = 5;
/** So many show of a name that is cut off. */
const ROOM = 8;

/** @type {(one: string[], other: string[]) => number} How many letters they start with in common. */
function sharedStart(one, other) {
  const differs = one.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return differs < 0 ? one.length : differs;
}

/** @type {(name: string) => string[]} A flag, a joined emoji or a letter with its accents is one. */
const lettersOf = (name) => name.match(/\p{RI}{2}|.(\p{M}|\p{EMod}|\u200d.)*/gu) ?? [];

/** Marie-Christine beside Marie-Charlotte is M.-Christine: what they share gives way to what they do not.
 * Where that still leaves two alike, each keeps only the letters at which it parts from another: M…eristine.
 * @type {(names: string[], barely?: boolean) => string[]} */
export function shortNames(names, barely) {
  const short = names.map((name) => {
    const letters = lettersOf(name);
    const forks = names.map((other) => (other === name ? 0 : sharedStart(letters, lettersOf(other))));
    const shared = Math.max(...forks);
    if (letters.length <= FITS || shared < SHOWN) return name;
    if (barely) {
      const [first, ...rest] = letters.filter((_, index) => index > shared || forks.includes(index));
      return [first, "…", ...rest].join("");
    }
    const start = letters.slice(0, shared).join("");
    const initials = lettersOf(start.replace(/(\p{L})[\p{L}\p{M}]{2,}(?=[ -])/gu, "$1."));
    const kept = initials.length > SHOWN + 1 ? [initials[0], "…", ...initials.slice(-2)] : initials;
    return [...kept, ...letters.slice(shared)].join("");
  });
  const starts = short
    .map(lettersOf)
    .map((letters) => letters.slice(0, letters.length > FITS ? ROOM : FITS).join(""));
  return barely || new Set(starts).size === new Set(names).size ? short : shortNames(names, true);
}

/** Partners are shortened one by one.
 * @type {(sides: string[]) => string[]} */
export function shortSideNames(sides) {
  const partners = sides.map((side) => side.split(" & "));
  const short = shortNames(partners.flat());
  return partners.map(({ length }) => short.splice(0, length).join(" & "));
}
