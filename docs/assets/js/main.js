// Starts the page's behaviour. An element with data-widget="name" is run by widgets/name.js, whose
// `mount(element, signal)` ties whatever must end with the page to the signal.
import { findAll } from "./dom.js";
import { startHeader } from "./header.js";
import { startLinks } from "./links.js";
import { startOffline } from "./offline.js";
import { startPreviews } from "./previews.js";
import { startRouter } from "./router.js";
import { startSearch } from "./search/box.js";

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();
let page = new AbortController();

function mountWidgets() {
  const widgets = findAll(document, "[data-widget]");
  if (widgets.some((element) => mounted.has(element))) return;
  page.abort();
  page = new AbortController();
  const { signal } = page;
  for (const element of widgets) {
    mounted.add(element);
    import(`./widgets/${element.dataset.widget}.js`).then((widget) => {
      if (!signal.aborted) widget.mount(element, signal);
    });
  }
}

mountWidgets();
window.document$.subscribe(mountWidgets);
startRouter();
startHeader();
startSearch();
startLinks();
startPreviews();
startOffline();
