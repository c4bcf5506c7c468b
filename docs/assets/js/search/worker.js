// Loads the index and answers queries, away from the page. A new worker also fetches afresh any
// script that failed to arrive, which a page won't do.
import { root } from "../site.js";
import { finderFor } from "./finder.js";

const finder = fetch(new URL("search/index.json", root), { cache: "no-cache" })
  .then((reply) => reply.json())
  .then(finderFor);
finder.catch(() => {}); // Each query reports it.

self.onmessage = ({ data }) =>
  finder.then(
    (find) => postMessage(find(data)),
    () => postMessage(null),
  );
