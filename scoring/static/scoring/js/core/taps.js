// Scopas: as the taps that noted them, and as counts in an entry.
import { without } from "./table.js";

/** @import { Fields } from "./table.js" */

/** @type {(name: string) => boolean} */
export const isScopas = (name) => name.startsWith("scopas_");

/** @type {(taps: Record<string, number>, side: number) => string[]} */
export const tapsOf = (taps, side) => Object.keys(taps).filter((id) => taps[id] === side);

/** @type {(fields: Fields, side: number) => number} */
export const scopasOf = (fields, side) => +fields[`scopas_${side}`] || 0;

/** @type {(fields: Fields, side: number, more: number) => Fields} */
export function withScopas(fields, side, more) {
  const name = `scopas_${side}`;
  return {
    [name]: `${Math.max(0, scopasOf(fields, side) + more)}`,
    ...without(fields, (each) => each === name),
  };
}
