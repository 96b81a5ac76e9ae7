// The line to the server. A phone drops it often, and seldom says so.

/** @import { State } from "./types.js" */

const RETRY_MS = 1000;
/** The server speaks every four seconds. */
const SILENCE_MS = 9000;
const REQUEST_MS = 6000;

/** The server answered, and said no. Any other error means that it was not reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** @param {Response} response */
async function refusal(response) {
  return new Refusal(response.status, (await response.json()).reason);
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(method, route, body) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), REQUEST_MS);
  try {
    const response = await fetch(`api/${route}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: control.signal,
      // The last word must get through even if the page is closed. Chromium before 81 fails such a request.
      keepalive: document.hidden,
    });
    if (!response.ok) throw await refusal(response);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Reads events until the stream ends. `EventSource` would hide the heartbeats and the status.
 * @param {AbortController} control
 * @param {(state: State) => void} onState
 */
async function readEvents(control, onState) {
  let timer = setTimeout(() => control.abort(), REQUEST_MS);
  try {
    const response = await fetch("api/events", { signal: control.signal });
    if (!response.ok || !response.body) throw await refusal(response);
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => control.abort(), SILENCE_MS);
      const events = (text + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      text = events.pop() || "";
      const latest = events.filter((event) => event.startsWith("data: ")).pop();
      if (latest) onState(JSON.parse(latest.slice("data: ".length)));
    }
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Listens for as long as the page is in view. Browsers allow six streams, so a hidden tab holds none.
 * @param {(state: State) => void} onState
 * @param {(error: unknown) => void} onLost
 * @returns {() => void} Opens the stream anew.
 */
export function listen(onState, onLost) {
  /** @type {AbortController | null} */
  let current = null;

  async function open() {
    if (current) current.abort();
    current = null;
    if (document.hidden) return;
    const control = new AbortController();
    current = control;
    const error = await readEvents(control, onState).catch((error) => error);
    if (control !== current) return;
    onLost(error);
    setTimeout(() => control === current && open(), error instanceof Refusal ? 5 * RETRY_MS : RETRY_MS);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("online", open);
  addEventListener("offline", open);
  open();
  return open;
}
