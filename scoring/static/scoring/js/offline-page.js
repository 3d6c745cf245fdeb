// The page that stands in for any other with no signal. Its address is still the one that was asked for.
import "../../marquoir/js/site.js";
import { $ } from "./ui/dom.js";

const sheet = location.pathname.match(/^\/s\/[\w-]+\/(?=.)/);
if (sheet) Object.assign($("#back"), { href: sheet[0], hidden: false });
