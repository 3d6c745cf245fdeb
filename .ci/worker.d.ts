// marquoir/installable.py puts these in front of the service worker.
declare const RELEASE: string;
declare const PAGES: string[];
