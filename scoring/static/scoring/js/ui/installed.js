// Whether this is the app on the home screen, which has none of the browser's buttons.

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
