// Writes the backup file that rules_core/storage/backup.py reads. It needs no engine, so that the
// reader's work can be saved even when nothing else runs.
import { settings } from "../settings.js";
import { setAsideTexts, stored, storedNames } from "./documents.js";
import { download } from "./files.js";

/**
 * @param {string[]} [unreadable] Documents that go in as they are, for a restore to pass over.
 *   Only the engine can tell which, so without them the file is marked as unchecked.
 */
export function downloadBackup(unreadable) {
  /** @type {Record<string, unknown>} */
  const documents = {};
  const setAside = setAsideTexts();
  for (const name of storedNames()) {
    const text = stored(name) ?? "";
    const document = unreadable?.includes(name) ? undefined : parsed(text);
    if (document === undefined) setAside[name] = text;
    else documents[name] = document;
  }
  const data = {
    documents,
    rulings: settings(),
    unreadable: setAside,
    unchecked: !unreadable || undefined,
  };
  const file = JSON.stringify({ format: "base-odds-backup", version: 1, data });
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are 2026-12-31.
  download(`base-odds-backup-${day}.json`, `${file}\n`, "application/json");
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
