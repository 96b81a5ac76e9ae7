// The count-in and the glass. The field is there from the count-in, so the keyboard can be up in time.

/** @import { SeatedState } from "../types.js" */
import { act, app, checkTime, timeLeft } from "../app.js";
import { h } from "../dom.js";
import { request } from "../link.js";
import { button, clock, gem, glassNews, mainButton, roundTitle, sand, sign } from "../parts.js";
import { say } from "../text.js";
import { latest, wordForm, wordList } from "./entry.js";
import { awaitedNews, welcome } from "./frame.js";
import { take, wordsOf } from "./items.js";
import { copy, flush, halfWord, isSaved, overtake, refusal, write } from "./list.js";
import { zoomable } from "./zoom.js";

const RETRY_MS = 500;

let hasRung = false;
let isHandingIn = false;
/** The step at which the player said "Done", until the server has heard it. */
let doneAt = -1;
/** Once it is on its way, "Done" cannot be taken back before it has arrived. */
let sentAt = -1;

/**
 * Once every phone has done this, nobody waits for the grace. The clock is checked first, since a
 * phone that was offline has not heard if the glass was turned again.
 * @param {number} step
 */
async function handIn(step) {
  isHandingIn = true;
  try {
    overtake();
    await flush();
    await checkTime();
    if (isSaved() && (doneAt === step || timeLeft() === 0)) {
      sentAt = step;
      app.draw();
      await request("POST", "act", { step, action: "ready" });
    }
  } catch {
    // The next drawing tries again.
    sentAt = -1;
  }
  setTimeout(() => (isHandingIn = false), RETRY_MS);
}

function finish() {
  doneAt = app.state.step;
  if (copy.draft !== "") write(...take(copy.items, halfWord(), true));
  app.draw();
}

function keepWriting() {
  doneAt = -1;
  if (app.state.seat && app.state.seat.is_ready) act("not-ready");
  app.draw();
}

/** A notice of being offline would hide the clock, or move the list. */
function saving() {
  const count = wordsOf(copy.items).length;
  if (app.lost) return h("small", { "data-lost": true }, sign("⚠"), say("offline-words", { count }));
  return h(
    "small",
    {},
    isSaved() ? [sign("✓"), say("saved", { count })] : [sign("…"), say("saving", { count })],
  );
}

/** @param {SeatedState} state */
export function writing(state) {
  const { seat, picture, step } = state;
  const isWriting = state.phase === "writing";
  const isUp = isWriting && timeLeft() === 0;
  if (isUp && !hasRung && navigator.vibrate) navigator.vibrate(200);
  hasRung = isUp;
  if (seat.is_ready || refusal) doneAt = sentAt = -1;
  const isDone = seat.is_ready || doneAt === step;
  if ((isUp || isDone) && !seat.is_ready && !isHandingIn) handIn(step);

  const isOpen = isWriting && !isUp && !state.is_paused && !isDone;
  const news = glassNews(state) || (isDone && (seat.is_ready ? awaitedNews(state) : say("done-unheard")));
  return h(
    "main.writing",
    {},
    h(
      "header",
      { vars: { left: sand(state) } },
      h("h1", { "aria-live": "assertive" }, gem(state)),
      h("div.grow", {}, clock(state), isWriting ? saving() : h("small", {}, roundTitle(state))),
      isDone && !isUp
        ? button(say("keep-writing"), keepWriting, { disabled: sentAt === step })
        : mainButton(say("done"), finish, isOpen),
    ),
    wordForm(state, isOpen),
    h(
      "div",
      { role: "status" },
      news && h("p.news", {}, news),
      isWriting && refusal && h("p.alert", {}, refusal),
    ),
    welcome(state),
    picture && !state.is_paused && [latest(state), zoomable(picture)],
    isWriting && wordList(state, isOpen),
  );
}
