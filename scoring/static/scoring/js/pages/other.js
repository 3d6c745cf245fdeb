// A page with no script of its own, and the start of most others. It sends what the phone's games have left unsent.
import "../ui/site.js";
import { Outbox } from "../core/outbox.js";
import { keepTrying, sendOthers } from "../sync/courier.js";
import { store } from "../sync/store.js";

keepTrying(() => sendOthers(new Outbox(store)));
