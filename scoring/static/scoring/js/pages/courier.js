// Beside the script of any page that sends nothing itself: it sends what the phone's games have left unsent.
import { Outbox } from "../core/outbox.js";
import { keepTrying, sendOthers } from "../sync/courier.js";
import { fetchAnswer } from "../sync/fetching.js";
import { store } from "../sync/store.js";

keepTrying(() => sendOthers(new Outbox(store), fetchAnswer));
