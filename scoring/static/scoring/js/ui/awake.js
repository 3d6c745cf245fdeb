// Keeping the screen on. iOS grants that only after a tap, and any phone takes it back from a hidden page.

let awakeWanted = false;
let askingForLock = false;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

async function settleWakeLock() {
  if (!awakeWanted) {
    wakeLock?.release();
    wakeLock = undefined;
  } else if (!askingForLock && !document.hidden && (!wakeLock || wakeLock.released)) {
    askingForLock = true;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    askingForLock = false;
    if (!awakeWanted) settleWakeLock();
  }
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  awakeWanted = wanted;
  settleWakeLock();
}

// iOS may send no click for a tap beside the buttons, which is all that a viewer does.
for (const type of ["click", "pointerup", "visibilitychange"])
  document.addEventListener(type, settleWakeLock);
