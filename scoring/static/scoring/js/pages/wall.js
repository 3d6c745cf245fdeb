// A contest on the room's screen.
import "../ui/supported.js";
import { onHtmx } from "../sync/htmx.js";
import { startPolling } from "../sync/polling.js";
import { stayAwake } from "../ui/awake.js";
import { $ } from "../ui/dom.js";
import { fitNames } from "../ui/fit.js";

// Opened with the organiser's link, it must not leave that in the address bar.
history.replaceState(null, "", $("#scoreboard").dataset.address);
stayAwake(true);
startPolling();
fitNames();
onHtmx("afterSwap", fitNames);
