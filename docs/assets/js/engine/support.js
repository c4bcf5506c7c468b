// Whether this browser can run the engine at all.

const OLDEST = "The calculators need iOS 16.4, Chrome 112, Firefox 121 or later";

/** Why it can't, fit to show, or else "". */
export function whyUnsupported() {
  if (typeof WebAssembly === "undefined") {
    return `this browser has no WebAssembly, which Lockdown Mode and some privacy settings turn off. ${OLDEST}`;
  }
  const isRecent = typeof DecompressionStream !== "undefined" && "Tag" in WebAssembly;
  return isRecent ? "" : `this browser is too old. ${OLDEST}`;
}
