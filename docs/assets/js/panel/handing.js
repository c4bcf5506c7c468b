// Buttons that hand something on from a panel: `data-hand` is copy, share or print.
import { targetOf } from "../dom.js";

/**
 * @param {string} how
 * @param {string} text
 * @returns {Promise<string>} What happened.
 */
async function hand(how, text) {
  if (how === "share" && navigator.share) {
    try {
      await navigator.share({ url: text });
      return "";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return how === "share" ? "The link is copied." : "It is copied, and ready to paste.";
  } catch {
    prompt("This browser won’t copy for us. Copy it from here:", text);
    return "";
  }
}

/**
 * @param {HTMLElement} panel
 * @param {(text: string) => void} say
 */
export function handOn(panel, say) {
  panel.addEventListener("click", async (event) => {
    const { hand: how, text = "" } = targetOf(event, "[data-hand]")?.dataset ?? {};
    if (how === "print") print();
    else if (how) say(await hand(how, text));
  });
}
