// Runs Python off the main thread. Questions take turns in short slices, so that a long one can
// report progress, be dropped, and let a short one past.
import { LoadError, load } from "./loader.js";

const SLICE_MS = 15;

/**
 * @typedef {{loaded: number} | {ready: true} | {died: string, file?: string}
 *   | {id: number, done: number} | {id: number, reply: string} | {id: number, fault: true}} Report
 * @typedef {{service: string, request: string, steps?: any}} Job
 */

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {any} */
let services = null;
let scheduled = false;

/** @param {Report} report */
const send = (report) => self.postMessage(report);

// The worker starts before the page listens, so its latest news waits for the first question.
let listening = false;
/** @type {Report | null} */
let unheard = null;

/** @param {Report} report */
function announce(report) {
  if (listening) send(report);
  // The other files go on arriving after one has failed.
  else if (!(unheard && "died" in unheard)) unheard = report;
}

// A message to ourselves lets those from the page in first, without the delay of a timer.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

function schedule() {
  if (scheduled || !services || !jobs.size) return;
  scheduled = true;
  turns.port2.postMessage(null);
}

/** @param {number} id */
function forget(id) {
  jobs.get(id)?.steps?.destroy();
  jobs.delete(id);
}

function takeTurn() {
  scheduled = false;
  const [next] = jobs;
  if (!next) return;
  const [id, job] = next;
  try {
    job.steps ??= services.handle(job.service, job.request);
    const until = performance.now() + SLICE_MS;
    let step = job.steps.next().value;
    while (typeof step === "number" && performance.now() < until) step = job.steps.next().value;
    if (typeof step === "number") {
      jobs.delete(id);
      jobs.set(id, job);
      send({ id, done: step });
    } else {
      forget(id);
      send({ id, reply: step });
    }
  } catch (error) {
    console.error(error);
    // After an exception of Python's own the interpreter is still sound. After any other, it isn't.
    if (!(error instanceof Error && "type" in error)) return send({ died: "Python crashed" });
    forget(id);
    send({ id, fault: true });
  }
  schedule();
}

async function start() {
  try {
    services = await load(self.name, (loaded) => announce({ loaded }));
  } catch (error) {
    console.error(error);
    if (error instanceof LoadError) return announce({ died: error.message, file: error.file });
    return announce({ died: "Python did not start" });
  }
  announce({ ready: true });
  schedule();
}

self.onmessage = ({ data }) => {
  if (!listening && unheard) send(unheard);
  listening = true;
  if ("drop" in data) forget(data.drop);
  else jobs.set(data.id, data);
  schedule();
};

start();
