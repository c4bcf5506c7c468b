// Runs before the first paint. It stands in for Material's inline scripts, which the
// Content-Security-Policy forbids and which throw when storage is blocked.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  Object.assign(window, {
    __md_scope: new URL("../../../", script.src),
    __md_get: () => null,
    __md_set: () => {},
  });
  document.documentElement.classList.replace("no-js", "js");
  // Styles hide a calculator page's default answer until its script has read the address.
  document.documentElement.toggleAttribute("data-has-query", location.search.length > 1);
}
