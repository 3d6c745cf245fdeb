// marquoir/web/installable.py puts this in front of the service worker.
declare const SITE: { release: string; home: string; offline: string; sheet: string; gameForTwo: Record<string, string>; pages: string[] };
