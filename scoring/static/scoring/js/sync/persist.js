// Asking the browser not to erase what the phone keeps.
import { store } from "./store.js";

/** Once for a device, since Firefox puts the question to the reader. */
export function askToPersist() {
  if (store.load("asked-to-persist")) return;
  store.keep("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
