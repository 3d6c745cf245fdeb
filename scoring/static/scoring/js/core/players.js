// Whether two names are one player, and a name inside plain text, as in common/names.py.

const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]|\u034f|[\ufe00-\ufe0f]/g;

/** Normalising takes a time that grows with the square of a run of accents. A longer text names nobody. */
const LONGEST_SPELLING = 400;

/** Equal for two spellings of one player. Going through capitals folds ß, ς and the dotless i.
 * @type {(name: string) => string} */
export function playerId(name) {
  if ([...name].length > LONGEST_SPELLING) return name;
  return name
    .replace(INVISIBLE, "")
    .replace(/[’‘‛ʼʻʹ`´′＇]/g, "'")
    .normalize("NFD")
    .toLowerCase()
    .toUpperCase()
    .replaceAll("I\u0307", "I")
    .replace(/\s+/g, " ")
    .trim();
}

/** @type {(names: string[], most: number) => string[]} A second Marco is "Marco (2)", in `most` characters. */
export function ownNames(names, most) {
  const ids = names.map(playerId);
  return names.map((name, seat) => {
    if (!ids[seat] || ids.indexOf(ids[seat]) === seat) return name;
    let own = name;
    for (let number = 2; ids.includes(playerId(own)); number++)
      own = `${[...name]
        .slice(0, most - 4)
        .join("")
        .trimEnd()} (${number})`;
    ids[seat] = playerId(own);
    return own;
  });
}

/** @type {(text: string) => string} A right-to-left name would reorder what is around it. */
export const inText = (text) =>
  /[\u0590-\u08ff\u202e\ufb1d-\ufdff]/.test(text) ? `\u2068${text}\u2069` : text;
