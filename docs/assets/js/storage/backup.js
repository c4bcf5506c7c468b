// Writes the backup file that rules_core/storage/backup.py reads. It needs no engine, so that the
// reader's work can be saved even when nothing else runs.
import { settings } from "../settings.js";
import { setAsideTexts, stored, storedNames } from "./documents.js";
import { download } from "./files.js";
import { noteBackup } from "./keeping.js";

/**
 * @param {string[]} [unreadable] Documents that go in as they are, for a restore to pass over.
 *   Only the engine can tell which, so without them the file is marked as unchecked.
 */
function backupFile(unreadable) {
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
  return new File([`${file}\n`], `base-odds-backup-${day}.json`, { type: "application/json" });
}

/** @param {string[]} [unreadable] */
export function downloadBackup(unreadable) {
  const file = backupFile(unreadable);
  download(file.name, file, file.type);
  noteBackup();
}

export const canShareBackup = () =>
  Boolean(
    navigator.canShare?.({ files: [new File(["{}"], "a.json", { type: "application/json" })] }),
  );

/**
 * Opens the share sheet, which a browser allows only straight after a tap.
 * @param {string[]} [unreadable]
 * @returns {Promise<string>} What came of it, in a sentence.
 */
export async function shareBackup(unreadable) {
  try {
    await navigator.share({ files: [backupFile(unreadable)] });
    noteBackup();
    return "The backup is shared.";
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (["AbortError", "InvalidStateError"].includes(name)) return "The backup was not shared.";
    downloadBackup(unreadable);
    return "This browser would not share the backup, so it is downloaded instead.";
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
