// For widgets that add something to a calculator, which itself reports any failure of the engine.
import { ask, EngineError } from "./client.js";

/**
 * The reply, or nothing if the question was dropped or the engine is down.
 * @param {string} service
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function askUnlessDown(service, request, signal) {
  try {
    return await ask(service, request, { signal });
  } catch (error) {
    if (signal.aborted || error instanceof EngineError) return null;
    throw error;
  }
}

/**
 * Calls back at each answer of the calculator around an element, which shows that the engine is up.
 * @param {Element} element
 * @param {() => void} listener
 */
export function whenAnswered(element, listener) {
  const calculator = element.closest("[data-calculator]");
  const observer = new MutationObserver(
    () => calculator?.matches("[data-state=live]") && listener(),
  );
  if (calculator) observer.observe(calculator, { attributeFilter: ["data-state"] });
}
