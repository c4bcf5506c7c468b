// Says what is wrong with storage, and offers the way out.
import { create } from "../dom.js";
import { downloadBackup } from "./backup.js";
import { setAside, stored } from "./documents.js";
import { download } from "./files.js";

const TROUBLES = {
  blocked: "This browser's storage is blocked.",
  full: "This browser's storage is full.",
  overtaken: "Another tab saved its own changes while this one could not.",
};

/**
 * @param {string} text
 * @param {(this: HTMLElement) => void} onClick
 */
function chip(text, onClick) {
  const button = create("button", { type: "button", className: "chip" }, text);
  button.addEventListener("click", onClick);
  return button;
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
const notice = (text, ...buttons) =>
  create(
    "div",
    { className: "notice" },
    create("p", {}, text),
    create("div", { className: "panel__actions" }, ...buttons),
  );

/** @param {import("./shelf.js").Trouble} trouble */
export const troubleNotice = (trouble) =>
  notice(
    `${TROUBLES[trouble]} You can carry on, but your changes will go when this tab is closed or reloaded.`,
    chip("Download a backup", () => downloadBackup()),
  );

/**
 * @param {string} name
 * @param {string} cause
 */
export const unreadableNotice = (name, cause) =>
  notice(
    `What is stored here can't be read: ${cause}. It has been kept just as it is.`,
    chip("Download it", () => download(`${name}.txt`, stored(name) ?? "", "text/plain")),
    chip("Set it aside and start afresh", function () {
      if (!setAside(name)) this.replaceWith("Storage is too full to set it aside.");
    }),
  );

/**
 * Leaves the same notices alone, so that they keep the focus and are not read out again.
 * @param {HTMLElement} place
 * @param {HTMLElement[]} notices
 */
export function showNotices(place, notices) {
  const text = notices.map((each) => each.textContent).join("");
  if (place.textContent !== text) place.replaceChildren(...notices);
}
