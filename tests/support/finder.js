// node finder.js SCRIPTS INDEX: answers a JSON list of queries from stdin, as the site's box would.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [scripts, index] = process.argv.slice(2);
const { finderFor } = await import(pathToFileURL(`${scripts}/finder.js`));
const find = finderFor(JSON.parse(readFileSync(index, "utf8")));
const brief = (found) => ({ ...found, words: undefined, games: undefined });
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(find).map(brief)));
