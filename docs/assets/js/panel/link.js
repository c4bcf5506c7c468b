// Hands a panel what a link asks of it. The keys then leave the address, so that neither a reload
// nor Back asks again.
import { QUERY_CHANGED, replaceQuery } from "../router.js";

/**
 * @param {HTMLElement} panel Its `data-link-keys` names the keys that are its own.
 * @param {(args: import("../form/fields.js").Values) => void} onLink
 * @param {AbortSignal} signal
 */
export function followLinks(panel, onLink, signal) {
  const keys = panel.dataset.linkKeys?.split(" ") ?? [];

  function take() {
    const query = new URLSearchParams(location.search);
    const asked = [...query].filter(([key]) => keys.includes(key));
    if (!asked.length) return;
    for (const key of keys) query.delete(key);
    replaceQuery(query.toString());
    onLink(Object.fromEntries(asked));
  }

  window.addEventListener(QUERY_CHANGED, take, { signal });
  take();
}
