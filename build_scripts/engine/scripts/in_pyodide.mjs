// Usage: node in_pyodide.mjs RUNTIME SCRIPT WORKSPACE. Runs the Python script inside Pyodide,
// with the workspace's stdlib.zip if it has one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

// Node would print the line at fault, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const [runtime, script, workspace] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const ownLibrary = join(workspace, "stdlib.zip");
const pyodide = await loadPyodide({
  indexURL: runtime,
  stdLibURL: existsSync(ownLibrary) ? ownLibrary : undefined,
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/workspace", workspace);
pyodide.FS.chdir("/workspace");
pyodide.runPython(readFileSync(script, "utf8"));
