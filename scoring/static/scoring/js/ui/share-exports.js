// Exports in the installed app go to the share menu: a download could fill the screen, with no way back.
import { $, make, write } from "./dom.js";

const EXPORT_LINK = 'a[href*=".csv"], a[href$=".json"]';
const NOTE_MS = 8000;

/** @type {Map<HTMLAnchorElement, {words: string, timer: number, file?: File}>} Links that show a note. */
const exportNotes = new Map();

/** @type {(link: HTMLAnchorElement) => File | undefined} The file that was waiting for a tap, if any. */
function clearNote(link) {
  const note = exportNotes.get(link);
  if (!note) return undefined;
  exportNotes.delete(link);
  clearTimeout(note.timer);
  write(link, note.words);
  return note.file;
}

/** Show a note in place of the link's words. A file that waits for a second tap goes with it, before it is stale.
 * @type {(link: HTMLAnchorElement, name: "ready" | "failed", file?: File) => void} */
function showNote(link, name, file) {
  clearNote(link);
  const timer = window.setTimeout(() => clearNote(link), NOTE_MS);
  exportNotes.set(link, { words: link.textContent, timer, file });
  write(link, $("[name=extras]").dataset[name]);
}

/** @type {(address: string) => Promise<File | undefined>} */
async function fetchExport(address) {
  try {
    const response = await fetch(address);
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
    if (!name) return undefined;
    const content = await response.blob();
    return new File([content], name, { type: content.type.split(";")[0] });
  } catch {
    return undefined;
  }
}

/** @param {File} file */
export function download(file) {
  make("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

/** @param {HTMLAnchorElement} link */
async function shareExport(link) {
  link.setAttribute("aria-live", "polite");
  const waiting = clearNote(link);
  const file = waiting ?? (await fetchExport(link.href));
  if (!file) return showNote(link, "failed");
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  const tapCounts = waiting || navigator.userActivation?.isActive;
  await navigator.share({ files: [file] }).catch(({ name }) => {
    // The reader closed the menu, or has it open already.
    if (name === "AbortError" || name === "InvalidStateError") return;
    // Chrome says that it can share JSON, and then refuses. iOS refuses a tap that is older than the fetch.
    if (tapCounts) download(file);
    else showNote(link, "ready", file);
  });
}

export function shareExports() {
  /** @param {MouseEvent} event */
  function intercept(event) {
    const link = event.target instanceof Element && event.target.closest(EXPORT_LINK);
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    event.stopPropagation(); // A sheet that is behind would follow the link by itself.
    shareExport(link);
  }
  document.addEventListener("click", intercept, true);
}
