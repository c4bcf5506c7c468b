// The build puts this before the service worker: see build_scripts/site/offline.py.
declare const FILES: Record<string, string>;
