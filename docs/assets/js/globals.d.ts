// What Material for MkDocs puts on the window, and the events that our own modules send.
interface Window {
  document$: { subscribe(listener: () => void): void };
  location$: { next(url: URL): void };
}
