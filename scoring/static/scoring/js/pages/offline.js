// The page that stands in for any other with no signal. Its address is still the one that was asked for.
import "./other.js";
import { sheetIn } from "../core/addresses.js";
import { $ } from "../ui/dom.js";

const wayBack = sheetIn(location.pathname);
if (wayBack && wayBack !== location.pathname) Object.assign($("#back"), { href: wayBack, hidden: false });
