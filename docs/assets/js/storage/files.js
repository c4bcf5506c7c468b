// Files on their way to and from the engine, which takes bytes as base64.
import { create } from "../dom.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

/**
 * The chosen file, cut to one byte past the control's limit. The control is emptied, so that the
 * same file can be chosen again.
 * @param {HTMLInputElement} input
 * @returns {Promise<{name: string, content: string} | null>} Null if it can't be read.
 */
export function takeFile(input) {
  const [file] = input.files ?? [];
  input.value = "";
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice(0, Number(input.dataset.most) + 1));
  });
}
