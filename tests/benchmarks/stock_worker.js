// The peer: Pyodide as it ships, loading icepool from a wheel and asked our default question.
import { loadPyodide } from "./pyodide.mjs";

const wheel = fetch("icepool.whl").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "wheel");
const question = await (await fetch("question.py")).text();
postMessage(pyodide.runPython(question));
