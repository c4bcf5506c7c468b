// A host shows this page at any address, so it can't know where the site's root is. It looks up
// the path for the file that marks it, and then suggests the pages most like the one asked for.

/** @param {string} text */
const wordsIn = (text) => text.toLowerCase().match(/[a-z0-9]{2,}/g) ?? [];

async function findRoot() {
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const reply = await fetch(new URL("base-odds.txt", folder), { method: "HEAD" }).catch(() => {});
    if (reply?.ok || folder.pathname === "/") return folder;
  }
}

const root = await findRoot();
try {
  const scheme = localStorage.getItem(`base-odds:${root.pathname}:scheme`);
  document.documentElement.style.colorScheme = scheme ?? "";
} catch {
  // With storage blocked, the colours follow the device.
}
const asked = wordsIn(location.pathname.slice(root.pathname.length));
const links = [...document.querySelectorAll("a")].map((link) => {
  const address = link.dataset.address ?? "";
  link.href = new URL(address, root).href;
  const own = wordsIn(`${address} ${link.textContent}`);
  const alike = asked.filter((word) => own.some((each) => each.startsWith(word.slice(0, 4))));
  return { link, score: alike.length };
});
const best = Math.max(1, ...links.map(({ score }) => score));
const guesses = /** @type {HTMLElement} */ (document.getElementById("guesses"));
for (const { link } of links.filter(({ score }) => score === best).slice(0, 4)) {
  guesses.append(link.cloneNode(true));
  guesses.hidden = false;
}
