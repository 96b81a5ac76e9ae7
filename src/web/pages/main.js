// Starts the page, as a phone or as a screen.

import { app, change, checkTime, receive } from "./app.js";
import { closeDialog } from "./dialog.js";
import { h, patch } from "./dom.js";
import { ignoreSecondTaps } from "./finger.js";
import { listen, Refusal } from "./link.js";
import { phone } from "./phone/index.js";
import { loadTexts, say } from "./text.js";

const TICK_MS = 200;
const AWAKE_MS = 5000;
const RELOAD_MS = 10000;

/** @type {typeof import("./screen/index.js").screen | null} */
let screen = null;
let isLoadingScreen = false;

/** A phone never loads the screen's files. */
async function loadScreen() {
  isLoadingScreen = true;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "screen.css" });
  const styled = new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, { onload, onerror })),
  );
  [{ screen }] = await Promise.all([import("./screen/index.js"), styled]);
  draw();
}

function page() {
  const { state } = app;
  const company = state.is_host || location.hash === "#watch" ? state.company : undefined;
  document.documentElement.className = company ? "screen" : "phone";
  if (!company) return phone(state);
  if (!isLoadingScreen) loadScreen().catch(() => setTimeout(() => location.reload(), RELOAD_MS));
  return screen && screen({ ...state, company });
}

function draw() {
  // A hidden tab hears nothing, so it must not act on what it last heard.
  if (document.hidden) return;
  // The page's own text says what to do, for as long as a drawing does not get to its end.
  const failed = /** @type {HTMLElement} */ (document.getElementById("failed"));
  failed.hidden = false;
  const { lost, notice, dialogs } = app;
  const content = app.state.phase && page();
  const saysLostItself = app.state.phase === "writing" && app.state.seat;
  patch(/** @type {Element} */ (document.getElementById("page")), [
    h(
      "div.alerts",
      { role: "alert" },
      lost && !saysLostItself && h("p.alert", {}, lost),
      notice && h("p.alert", { onclick: () => change({ notice: "" }) }, notice),
    ),
    h("div.page", { inert: dialogs.length > 0 }, content),
    dialogs.map((dialog, at) => h("div", { inert: at < dialogs.length - 1 }, dialog.content())),
  ]);
  failed.hidden = Boolean(content || lost);
}

function start() {
  app.draw = draw;
  app.reconnect = listen(receive, (error) => {
    change({ lost: error instanceof Refusal ? error.message : say("offline") });
  });
  setInterval(() => typeof app.state.remaining_ms === "number" && draw(), TICK_MS);
  // If this fails, so has the stream, which says so.
  setInterval(() => app.state.seat && !document.hidden && checkTime().catch(() => {}), AWAKE_MS);
  addEventListener("hashchange", draw);
  addEventListener("resize", draw);
  addEventListener("keydown", (event) => event.key === "Escape" && closeDialog());
  addEventListener("click", ignoreSecondTaps, true);
}

function load() {
  loadTexts().then(start, () => setTimeout(load, 1000));
}

load();
