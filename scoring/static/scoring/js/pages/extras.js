// What a page loads only in the installed app, or once its game is won or has hands out of sight.

import { isInstalled } from "../ui/dom.js";
import { offerInstalling } from "../ui/install-offer.js";
import { preparePrinting } from "../ui/printing.js";
import { shareExports } from "../ui/share-exports.js";
import { shareResult } from "../ui/share-result.js";
import { endOldEvenings } from "../ui/tonight.js";

if (isInstalled()) shareExports();
else offerInstalling();
shareResult();
preparePrinting();
endOldEvenings();
setInterval(endOldEvenings, 60_000);
document.addEventListener("visibilitychange", endOldEvenings);
