// Starts the page, as a phone or as a screen.

import { app, change, checkTime, receive } from "./app.js";
import { closeDialog } from "./dialog.js";
import { h, patch } from "./dom.js";
import { listen, Refusal } from "./link.js";
import { phone } from "./phone/index.js";
import { loadTexts, say } from "./text.js";

const TICK_MS = 200;
const AWAKE_MS = 5000;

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

function draw() {
  // A hidden tab hears nothing, so it must not act on what it last heard.
  if (document.hidden) return;
  const { state, lost, notice } = app;
  const company = state?.company;
  const isScreen = Boolean(state && company && (state.is_host || location.hash === "#watch"));
  document.documentElement.className = isScreen ? "screen" : "phone";
  if (isScreen && !isLoadingScreen) loadScreen().catch(() => setTimeout(() => location.reload(), 1000));
  const page = state && (isScreen && company ? screen?.({ ...state, company }) : phone(state));
  const dialog = app.dialog?.();
  patch(/** @type {Element} */ (document.getElementById("page")), [
    h(
      "div.alerts",
      { role: "alert" },
      lost && h("p.alert.lost", {}, lost),
      notice && h("p.alert", { onclick: () => change({ notice: "" }) }, notice),
    ),
    h("div.page", { inert: Boolean(dialog) }, page),
    dialog,
  ]);
}

function start() {
  app.draw = draw;
  app.reconnect = listen(receive, (error) => {
    change({ lost: error instanceof Refusal ? error.message : say("offline") });
  });
  setInterval(() => typeof app.state?.remaining_ms === "number" && draw(), TICK_MS);
  // If this fails, so has the stream, which says so.
  setInterval(() => app.state?.seat && !document.hidden && checkTime().catch(() => {}), AWAKE_MS);
  addEventListener("hashchange", draw);
  addEventListener("keydown", (event) => event.key === "Escape" && app.dialog && closeDialog());
}

function load() {
  loadTexts().then(start, () => setTimeout(load, 1000));
}

load();
