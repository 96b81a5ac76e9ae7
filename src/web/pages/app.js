// What every page shares: the latest state, the clock, and the way to act.

/** @import { Child } from "./dom.js" */
/** @import { State } from "./types.js" */
import { Refusal, request } from "./link.js";
import { say } from "./text.js";

/** A second tap that was meant for the last phase must not skip this one. */
const SETTLING_MS = 700;
const NOTICE_MS = 7000;

export const app = {
  /** No page is drawn before the first state has come. */
  state: /** @type {State} */ ({}),
  /** Why the server cannot be heard, or nothing while it can. */
  lost: "",
  /** Why the last request was refused. */
  notice: "",
  /** @type {{content: () => Child, outlastsStep: boolean, opener: Element | null}[]} The last is on top. */
  dialogs: [],
  isSettling: false,
  draw() {},
  reconnect() {},
};

/** By this phone's own clock, which may be wrong but does not stop while it sleeps. */
let deadline = 0;
let noticeTimer = 0;
/** @type {Set<string>} */
const underWay = new Set();

/** @param {State} state */
export function receive(state) {
  if (app.state.phase && app.state.step !== state.step) {
    app.isSettling = true;
    app.notice = "";
    app.dialogs = app.dialogs.filter((dialog) => dialog.outlastsStep);
    setTimeout(() => change({ isSettling: false }), SETTLING_MS);
    scrollTo(0, 0);
  }
  deadline = Date.now() + (state.remaining_ms || 0);
  change({ state, lost: "" });
}

/** @param {Partial<typeof app>} changes */
export function change(changes) {
  Object.assign(app, changes);
  app.draw();
}

/** In milliseconds, of the count-in or of the glass. */
export function timeLeft() {
  return app.state.is_paused ? app.state.remaining_ms || 0 : Math.max(0, deadline - Date.now());
}

/** Tells the server that this phone is awake, and sets the clock by the server's. */
export async function checkTime() {
  const time = await request("GET", "time");
  if (time.step === app.state.step) deadline = Date.now() + (time.remaining_ms || 0);
}

/** @param {string} notice */
export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), NOTICE_MS);
  change({ notice });
}

/** @param {unknown} error */
export function complain(error) {
  notify(error instanceof Refusal ? error.message : say("not-sent"));
}

/**
 * An action that is asked for again before its answer has come is done once.
 * @param {string} action
 * @param {object} [details]
 * @param {(error: unknown) => void} [onFailure] By default, the page says why.
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function act(action, details = {}, onFailure = complain) {
  const body = { step: app.state.step, action, ...details };
  const key = JSON.stringify(body);
  if (underWay.has(key)) return false;
  underWay.add(key);
  try {
    await request("POST", "act", body);
    change({ notice: "" });
    return true;
  } catch (error) {
    onFailure(error);
    return false;
  } finally {
    underWay.delete(key);
  }
}
