// The page that stands in for any other with no signal. Its address is still the one that was asked for.
import "./site.js";
import { $ } from "../ui/dom.js";

const [wayBack] = location.pathname.match(/^\/s\/[\w-]+\/(?=.)/) ?? [];
if (wayBack) Object.assign($("#back"), { href: wayBack, hidden: false });
