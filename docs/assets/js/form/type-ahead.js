// A select's options as a list that narrows as the reader types, with their recent choices first.
import { create, findAll, targetOf } from "../dom.js";
import { overlayClosed, overlayOpened } from "../overlays.js";
import * as shelf from "../storage/shelf.js";
import { ignoreSecondTap } from "../taps.js";
import { squashed } from "./fields.js";

const RECENT = "recent-choices";
const MOST_KEPT = 60;
const MOST_SHOWN = 5;

/**
 * Lists that offer the same thing share their recent choices.
 * @param {HTMLOptionElement} option
 */
const idOf = (option) => squashed(option.text);

const recent = () => (shelf.get(RECENT) ?? "").split(" ").filter(Boolean);

/** @param {HTMLOptionElement} option */
function remember(option) {
  const ids = new Set([idOf(option), ...recent()]);
  shelf.put(RECENT, [...ids].slice(0, MOST_KEPT).join(" "));
}

/** @param {HTMLOptionElement} option */
const groupOf = (option) => option.closest("optgroup")?.label ?? "";

/** @param {string} text */
const plain = (text) => squashed(text.normalize("NFD")).replace("armor", "armour");

/**
 * The options to show, each with its heading.
 * @param {HTMLSelectElement} select
 * @param {string} typed
 * @returns {[string, HTMLOptionElement][]}
 */
function listed(select, typed) {
  const options = [...select.options].filter((option) => !option.disabled);
  const lately = recent().flatMap((id) => options.find((option) => idOf(option) === id) ?? []);
  const words = typed.split(/\s+/).map(plain).filter(Boolean);
  /** @type {(option: HTMLOptionElement) => [string, HTMLOptionElement]} */
  const grouped = (option) => [groupOf(option), option];
  if (!words.length) {
    /** @type {[string, HTMLOptionElement][]} */
    const first = lately.slice(0, MOST_SHOWN).map((option) => ["Recent", option]);
    return [...first, ...options.map(grouped)];
  }
  /** @type {((option: HTMLOptionElement) => boolean)[]} Best first. */
  const tests = [
    (option) => plain(option.text) === words.join(""),
    (option) => plain(option.text).startsWith(words.join("")),
    (option) => words.every((word) => plain(option.text).includes(word)),
    (option) => words.every((word) => plain(option.text + groupOf(option)).includes(word)),
  ];
  const found = tests.flatMap((test) => [...lately, ...options].filter(test));
  return [...new Set(found)].map((option) => ["", option]);
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} typed
 */
export function choose(select, typed) {
  if (document.querySelector(".type-ahead")) return;
  const name = select.ariaLabel ?? select.labels[0]?.firstChild?.textContent ?? "Choose";
  const box = create("input", { type: "text", value: typed, autocomplete: "off" });
  Object.assign(box, { placeholder: "Type to narrow the list", ariaLabel: `Find in ${name}` });
  const cancel = create("button", { type: "button", className: "chip" }, "Cancel");
  const list = create("div", { className: "type-ahead__list" });
  const top = create("div", { className: "type-ahead__top" }, box, cancel);
  const dialog = create("dialog", { className: "type-ahead", ariaLabel: name }, top, list);

  function close() {
    dialog.close();
    dialog.remove();
    select.focus({ preventScroll: true });
  }

  function leave() {
    overlayClosed(close);
    close();
  }

  /**
   * @param {HTMLOptionElement} option
   * @param {string} text
   */
  function entry(option, text = option.text) {
    const button = create("button", { type: "button" }, text);
    if (option.selected) button.ariaCurrent = "true";
    button.addEventListener("click", (event) => {
      ignoreSecondTap(event);
      leave();
      if (option.selected && option.isConnected) return;
      if (!option.isConnected && ![...select.options].some((own) => own.value === option.value)) {
        option.dataset.unlisted = "";
        select.append(option);
      }
      if (option.value) remember(option);
      select.value = option.value;
      for (const type of ["input", "change"]) {
        select.dispatchEvent(new Event(type, { bubbles: true }));
      }
    });
    return button;
  }

  function show() {
    const text = box.value.trim();
    const found = listed(select, text);
    const entries = found.flatMap(([heading, option], at) => {
      const opens = heading !== (found[at - 1]?.[0] ?? "");
      return [...(opens ? [create("p", {}, heading || "All")] : []), entry(option)];
    });
    const isNew = !found.some(([, option]) => plain(option.text) === plain(text));
    if (text && isNew && "own" in select.dataset) {
      entries.push(entry(new Option(text, text), `Use “${text}”`));
    }
    list.replaceChildren(...entries);
    if (!entries.length) list.append(create("p", { role: "status" }, "Nothing matches."));
    list.scrollTop = 0;
  }

  box.addEventListener("input", show);
  cancel.addEventListener("click", leave);
  dialog.addEventListener("cancel", leave);
  dialog.addEventListener("click", (event) => event.target === dialog && leave());
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation(); // The theme has shortcuts of its own.
    const stops = [box, ...findAll(list, "button")];
    const at = stops.indexOf(targetOf(event, "input, button") ?? box);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) stops[at + way]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  });
  show();
  select.closest(".page")?.append(dialog);
  dialog.showModal();
  overlayOpened(close);
}
