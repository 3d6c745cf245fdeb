// Copying a text, or handing it to the share menu. Plain http has neither that nor a clipboard, hence the fallbacks.
import { write } from "./dom.js";

const COPY_NOTICE_MS = 3000;

/** @type {(input: HTMLInputElement) => Promise<boolean>} */
async function copyValue(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.select();
    return document.execCommand("copy");
  }
}

/** The button says for a moment how it went, in the words of its `data-done` or `data-failed`.
 * @type {(button: HTMLElement, input: HTMLInputElement) => Promise<void>} */
export async function copyWithFeedback(button, input) {
  const { copy = "", done = "", failed = "" } = button.dataset;
  write(button, (await copyValue(input)) ? done : failed);
  setTimeout(() => write(button, copy), COPY_NOTICE_MS);
}

/** @type {(what: ShareData) => Promise<boolean>} Whether the share menu took it. */
export async function shareNatively(what) {
  if (!navigator.share) return false;
  return navigator.share(what).then(
    () => true,
    // The reader closed the menu, or has it open already.
    ({ name }) => name === "AbortError" || name === "InvalidStateError",
  );
}
