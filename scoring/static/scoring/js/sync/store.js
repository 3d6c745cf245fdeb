// What stays on the phone. Where storage is refused or full, it stays for as long as the page does.
// A later release must still read every item: see core/upgrade.js.
import { upgradeStorage } from "../core/upgrade.js";

const PREFIX = "marquoir:";
/** @type {Record<string, string>} */
const memory = {};

/** @type {() => Record<string, string>} */
function storage() {
  try {
    return localStorage ?? memory;
  } catch {
    return memory;
  }
}

/** @type {import("../core/outbox.js").Store} */
export const store = {
  load(name) {
    try {
      return JSON.parse(memory[PREFIX + name] ?? storage()[PREFIX + name]);
    } catch {
      return undefined;
    }
  },

  forget(name) {
    delete memory[PREFIX + name];
    delete storage()[PREFIX + name];
  },

  keep(name, value) {
    delete memory[PREFIX + name];
    try {
      storage()[PREFIX + name] = JSON.stringify(value);
    } catch {
      // Copies of sheets can be fetched again, so they make room, the oldest first.
      const copies = copiesNewestFirst();
      copies.slice(-1).forEach(store.forget);
      if (copies.length) store.keep(name, value);
      else memory[PREFIX + name] = JSON.stringify(value);
    }
  },

  names: (start) =>
    [...new Set([...Object.keys(storage()), ...Object.keys(memory)])]
      .filter((name) => name.startsWith(PREFIX + start))
      .map((name) => name.slice(PREFIX.length)),

  // Plain http has no randomUUID.
  newId: () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join(""),

  now: () => Date.now(),
};

export const copiesNewestFirst = () =>
  store.names("live:").sort((a, b) => store.load(b)?.at - store.load(a)?.at);

upgradeStorage(store); // Here, so that no other script can read the store first.

/** What one tab remembers from page to page. Where the browser refuses storage, that is nothing. */
export const tabStore = {
  /** @type {(name: string) => any} */
  load(name) {
    try {
      return JSON.parse(sessionStorage[PREFIX + name]) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** @type {(name: string, value: unknown) => void} With null, it forgets. */
  keep(name, value) {
    try {
      sessionStorage[PREFIX + name] = JSON.stringify(value);
    } catch {}
  },
};

/** Whether something unsent would be lost with this page. */
export const unkept = () => Object.keys(memory).some((name) => name.includes(":outbox:"));

/** @type {(name: string) => string | undefined} */
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];

/** Django asks only that a post's token matches the cookie, so a phone whose cookies were cleared makes a new one. */
export function csrfToken() {
  const token = cookie("csrftoken") ?? [store.newId(), store.newId(), store.newId()].join("").slice(0, 32);
  if (!cookie("csrftoken")) document.cookie = `csrftoken=${token};path=/;max-age=31536000;samesite=lax`;
  return token;
}

/** Ask the browser not to erase the storage. Only once, since Firefox puts the question to the reader. */
export function askToPersist() {
  if (store.load("asked-to-persist")) return;
  store.keep("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
