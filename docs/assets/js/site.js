// Where this copy of the site lives.

/** The site's root, whatever path it is served under. */
export const root = new URL("../../../", import.meta.url);

/**
 * A storage key that two copies of the site under one origin don't share.
 * @param {string} name
 */
export const storageKey = (name) => `base-odds:${root.pathname}:${name}`;
