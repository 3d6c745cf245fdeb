// The sheet's buttons that post by themselves, such as removing a saved hand. They need a signal.
import { $, on, write } from "./dom.js";
import { say } from "./words.js";

/** A removed hand's undo takes its place, and stays under the thumb whatever changes above it.
 * @type {(line: string, top?: number) => void} */
function keepInSight(line, top) {
  const element = $(line);
  if (!element) return;
  if (top !== undefined) scrollBy(0, element.getBoundingClientRect().top - top);
  element.scrollIntoView({ block: "nearest" });
  $("button, summary", element).focus({ preventScroll: true });
}

/** @param {import("../sync/live.js").LiveSheet} live */
export function wireActs(live) {
  on("click", "[form=act]:not([data-rematch], [data-play-on], [data-leaves])", async (button, event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = true;
    const { pathname, hash } = new URL(button.formAction);
    const top = button.closest("li")?.getBoundingClientRect().top;
    const { winner } = live.state;
    const answer = await live.post(pathname.replace(live.path, ""), { [button.name]: button.value });
    button.ariaBusy = null;
    live.heard(answer);
    const refusal = live.gone ? "" : Object.values(answer?.refusal?.errors ?? {}).join(" ");
    write($("#flash"), answer ? refusal : say("no-answer"));
    if (answer && hash && (winner || !live.state.winner)) keepInSight(hash, top);
  });
}
