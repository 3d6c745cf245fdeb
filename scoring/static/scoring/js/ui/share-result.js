// Sharing a result: its picture, with its text beside it. Where files cannot be shared, the picture is downloaded.
import { copyWithFeedback, shareNatively } from "./copy.js";
import { $, on } from "./dom.js";
import { download } from "./share-exports.js";

/** With no signal the script may be missing, and the text then goes alone.
 * @type {(data: DOMStringMap) => Promise<File | undefined>} */
const pictureOf = ({ script = "", picture = "", day }) =>
  import(script).then(
    ({ draw }) => draw(JSON.parse(picture), day),
    () => undefined,
  );

export function shareResult() {
  on("click", "#result button", async (button) => {
    const { dataset } = $("#result");
    const text = $("#with-link")?.checked ? `${dataset.line} ${dataset.link}` : dataset.line;
    const file = await pictureOf(dataset);
    if (file && navigator.canShare?.({ files: [file] }) && (await shareNatively({ files: [file], text })))
      return;
    if (file) download(file);
    else if (await shareNatively({ text })) return;
    copyWithFeedback(button, Object.assign($("#result [readonly]"), { value: text, hidden: false }));
  });
}
