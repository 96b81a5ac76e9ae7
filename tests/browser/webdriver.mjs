// Debian's Firefox and WebKit, each behind the few WebDriver commands that a game needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./table.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// A program and all that it starts last as long as the test, and keep their files in a folder of their own.
function launch(test, command) {
  const home = mkdtempSync(join(tmpdir(), "kaleidos-browser-"));
  const [program, ...args] = command(home);
  const env = { ...process.env, HOME: home, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  test.after(async () => {
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
    rmSync(home, { recursive: true, maxRetries: 20 });
  });
}

// Firefox speaks WebDriver itself, as JSON on a socket with each message's length before it.
export async function firefox(test) {
  const port = await freePort();
  launch(test, (home) => {
    const settings = {
      "marionette.port": port,
      "network.dns.forceResolve": "127.0.0.1",
      "network.proxy.type": 0,
    };
    const lines = Object.entries(settings).map(
      (setting) => `user_pref(${JSON.stringify(setting).slice(1, -1)});\n`,
    );
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["firefox-esr", "--headless", "--marionette", "--profile", home];
  });
  const socket = await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "data");
    return socket;
  });
  const chunks = socket.on("error", () => {}).iterator();
  async function send(name, parameters) {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    let bytes = Buffer.alloc(0);
    while (!(bytes.length > bytes.indexOf(":") + Number.parseInt(bytes.toString("latin1", 0, 12), 10))) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    }
    const [, , error, result] = JSON.parse(bytes.subarray(bytes.indexOf(":") + 1));
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await send("NewSession", {});
  await send("SetWindowRect", { width: 1280, height: 800 });
  return {
    go: (url) => send("Navigate", { url }),
    find: (value) => send("FindElement", { using: "xpath", value }),
    click: (id) => send("ElementClick", { id }),
    type: (id, text) => send("ElementSendKeys", { id, text }),
    screenshot: () => send("TakeScreenshot", { full: false }),
  };
}

export async function webkit(test) {
  const port = await freePort();
  launch(test, () => [
    "xvfb-run",
    "--auto-servernum",
    "--server-args=-screen 0 1280x800x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ]);
  async function send(path, body) {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("/status"));
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    find: (value) => send(`${session}/element`, { using: "xpath", value }),
    click: (id) => send(`${session}/element/${id}/click`, {}),
    type: (id, text) => send(`${session}/element/${id}/value`, { text }),
    screenshot: () => send(`${session}/screenshot`),
  };
}
