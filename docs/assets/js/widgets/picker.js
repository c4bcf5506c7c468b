// Fills a calculator's fields from a saved character. It asks the engine nothing until it is open
// and the calculator has had its first answer.
import { find, findAll, nodesOf, targetOf } from "../dom.js";
import { ask, EngineError } from "../engine/client.js";
import { read } from "../form/fields.js";
import { morphChildren } from "../panel/morph.js";
import { onStoredChange, stored } from "../storage/documents.js";
import { keepPicture, pictureOf } from "../storage/pictures.js";
import { fingerprint } from "../storage/prints.js";
import * as shelf from "../storage/shelf.js";
import { FILL } from "./calculator.js";

const FOLD = "picker";

/** @param {string} name The document's. */
const sourceOf = (name) =>
  `${find(document, ".page").dataset.build} ${fingerprint(stored(name) ?? "")}`;

/**
 * @param {HTMLDetailsElement} element
 * @param {AbortSignal} signal
 */
export function mount(element, signal) {
  const calculator = /** @type {HTMLElement} */ (element.closest("[data-calculator]"));
  const name = element.dataset.document ?? "";
  const id = calculator.dataset.calculator;
  const note = find(element, ".picker__note");
  const list = find(element, ".picker__list");
  let outOfDate = true;
  /** The parts on offer may depend on a choice, such as which question is asked. */
  const choices = () =>
    findAll(calculator, "form select")
      .map((choice) => Object(choice).value)
      .join();
  let offeredFor = "";
  /** @type {string[]} The keys that the note speaks for. */
  let chosen = [];

  async function consult(member = "", part = "") {
    const inputs = read(find(calculator, "form"));
    offeredFor = choices();
    try {
      const ready_made = element.querySelector("select")?.value ?? "";
      const crew = element.dataset.crew && stored(element.dataset.crew);
      const joined_with = element.dataset.joinedWith && stored(element.dataset.joinedWith);
      const saved = { kind: name, document: stored(name), crew, joined_with };
      const request = { calculator: id, ...saved, inputs, member, part, ready_made };
      const { html, said, ...filling } = await ask("picker", request, { signal });
      morphChildren(list, nodesOf(html));
      if (!ready_made && stored(name) !== null)
        keepPicture(`${FOLD} ${id} ${name}`, sourceOf(name), html);
      if (said || part) note.textContent = said;
      if (filling.values)
        element.dispatchEvent(new CustomEvent(FILL, { detail: filling, bubbles: true }));
      if (part) chosen = Object.keys(filling.values ?? {});
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof EngineError)) throw error;
      note.textContent = error.message;
      outOfDate = true;
    }
  }

  function refresh() {
    const answered = ["live", "error"].includes(calculator.dataset.state ?? "");
    if (!element.open || !answered || (!outOfDate && offeredFor === choices())) return;
    if (outOfDate) note.textContent = "";
    outOfDate = false;
    consult();
  }

  element.addEventListener("toggle", refresh);
  element.addEventListener("change", async () => {
    await consult();
    list.lastElementChild?.scrollIntoView({ block: "nearest" }); // Its buttons are new.
  });
  element.addEventListener("click", (event) => {
    const { member, part } = targetOf(event, "[data-part]")?.dataset ?? {};
    if (part) consult(member, part);
  });
  // Another craft or weapon replaces some of what the note says was put in.
  calculator.addEventListener("input", (event) => {
    if (chosen.includes(targetOf(event, "select")?.getAttribute("name") ?? ""))
      note.textContent = "";
  });
  new MutationObserver(refresh).observe(calculator, { attributeFilter: ["data-state"] });
  onStoredChange(() => {
    outOfDate = true;
    refresh();
  }, signal);
  find(element, "summary").addEventListener("click", () => {
    shelf.put(FOLD, element.open ? "closed" : "open");
  });
  // Whoever is saved is one tap away, unless the reader would rather have the room.
  if (stored(name) !== null && shelf.get(FOLD) !== "closed") element.open = true;
  // Or the form would jump when the engine's answer came, just as a thumb was on its way.
  list.append(nodesOf(pictureOf(`${FOLD} ${id} ${name}`, sourceOf(name))));
  refresh();
}
