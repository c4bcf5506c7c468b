// Lists the recent pages on the home page.
import { create, find } from "../dom.js";
import { recentPages } from "../recent.js";
import { root } from "../site.js";

/** @param {HTMLElement} element */
export function mount(element) {
  const games = JSON.parse(element.dataset.games ?? "{}");
  const items = recentPages().map(({ path, title, game }) => {
    const link = create("a", { href: new URL(path, root).href }, title);
    link.dataset.game = game;
    // Every game has a page for its fight, say.
    if (games[game] && !title.includes(games[game])) link.append(create("small", {}, games[game]));
    return create("li", {}, link);
  });
  find(element, "ul").replaceChildren(...items);
  element.toggleAttribute("data-empty", !items.length);
}
