// What a page loads only in the installed app, or once its game is won.
import { offerInstalling } from "../ui/install-offer.js";
import { isInstalled } from "../ui/installed.js";
import { shareExports } from "../ui/share-exports.js";

if (isInstalled()) shareExports();
else offerInstalling();
