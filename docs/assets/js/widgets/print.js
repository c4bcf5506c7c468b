// An installed app has no browser menu to print from.

/** @param {HTMLElement} button */
export function mount(button) {
  button.addEventListener("click", () => print());
}
