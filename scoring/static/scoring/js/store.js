// What stays on the phone. Where the browser refuses storage, it stays for as long as the page does.
// docs/formats.md describes the items: a later release must still read them.

const PREFIX = "marquoir:";
/** @type {Record<string, string>} */
const memory = {};

/** @type {() => Storage | Record<string, string>} */
function storage() {
  try {
    return localStorage ?? memory;
  } catch {
    return memory;
  }
}

/** @type {(name: string) => any} */
export function load(name) {
  try {
    return JSON.parse(memory[PREFIX + name] ?? storage()[PREFIX + name]);
  } catch {
    return undefined;
  }
}

/** @type {(name: string) => void} */
export function forget(name) {
  delete memory[PREFIX + name];
  delete storage()[PREFIX + name];
}

/** @type {(name: string, value: unknown) => void} */
export function keep(name, value) {
  delete memory[PREFIX + name];
  try {
    storage()[PREFIX + name] = JSON.stringify(value);
  } catch {
    memory[PREFIX + name] = JSON.stringify(value);
  }
}

/** @type {(start: string) => string[]} The names of the items that start so. */
export const names = (start) =>
  [...new Set([...Object.keys(storage()), ...Object.keys(memory)])]
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => name.slice(PREFIX.length));

/** Plain http has no randomUUID.
 * @type {() => string} */
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
