// What only a browser can do to the game, or for it.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions } from "playwright-core";
import { DEVICES, Player } from "./player";
import { launch, serve } from "./site";

const [browser, site] = await Promise.all([launch(), serve()]);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  site.close();
});

/** `prepare` is a script that runs before the page's own. */
async function newContext(prepare = "", options: BrowserContextOptions = DEVICES.desktop) {
  const context = await browser.newContext(options);
  await context.addInitScript(prepare);
  return context;
}

async function startFriends(player: Player, game = "Gomoku"): Promise<Player> {
  await player.click(game, "A friend", "Play");
  return player;
}

const visit = async (prepare?: string, options?: BrowserContextOptions) =>
  Player.visit(await newContext(prepare, options), site.address);

test("two tabs keep both their games, which go to another device as one file", async () => {
  const first = await startFriends(await visit());
  await first.play([7, 7]);
  const second = await Player.visit(first.page.context(), site.address);
  await second.waitToRead("open in another");
  await second.click("Continue game");
  await second.play([0, 0]);
  await second.page.close();
  await first.play([1, 1]);
  await first.waitToRead("keeps both versions");

  await first.click("Menu", "My games", "Export all");
  const saving = first.page.waitForEvent("download");
  await first.click("Save");
  const file = await saving;
  assert.equal(file.suggestedFilename(), "my-games.sgf");

  const phone = await visit("", DEVICES.phone);
  await phone.click("My games", "More");
  const choosing = phone.page.waitForEvent("filechooser");
  await phone.click("Import");
  await (await choosing).setFiles(await file.path());
  await phone.waitToRead("2 games are added");
  await phone.screenshot("phone-my-games");
});

test("a running clock is saved when the tab is closed", async () => {
  const settings = "version = 1\\nopponent = 'friend'\\nclock_seconds = 300";
  const player = await visit(`localStorage["inarow/settings.toml"] ??= "${settings}"`);
  await player.click("Gomoku", "Play");
  await player.play([7, 7]);
  const secondsLeft = ({ frame }: Player) =>
    Number(frame.texts.find((text) => /^4:\d\d$/.test(text))?.slice(2));
  await player.until("time used", () => secondsLeft(player) <= 55);
  const before = secondsLeft(player);
  await player.page.goto("about:blank");
  const again = await Player.visit(player.page.context(), site.address);
  await again.click("Continue game");
  assert(secondsLeft(again) <= before, String(again.frame.texts));
});

for (const [cause, prepare] of Object.entries({
  "storage is full": `for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 } }`,
  "refuses to store": `Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError") } })`,
})) {
  test(`play goes on after the message "${cause}"`, async () => {
    const player = await startFriends(await visit(prepare), "Tic-tac-toe");
    await player.play([1, 1]);
    await player.waitToRead(cause);
    await player.play([0, 0]);
  });
}

test("undo stops a long search, the worker serves the next, and a still board draws nothing", async () => {
  const settings = "version = 1\\nengine_ms = 10000\\nlevel_o = 'expert'";
  const player = await visit(`localStorage["inarow/settings.toml"] ??= "${settings}"`);
  await player.click("Gomoku", "Play");
  await player.play([7, 7]);
  await sleep(1500);
  const workers = player.page.workers();
  await player.click("Undo");
  assert.equal(player.marks, 0);
  await sleep(1500);
  // A worker that had gone on searching would have been ended by now.
  assert.deepEqual(player.page.workers(), workers);
  const { frames } = player;
  await sleep(2000);
  assert.equal(player.frames, frames);
  await player.click("Hint");
  await player.until("hint", () => player.reads("Hint") && !player.reads("Thinking"));
});

test("a game is pasted, analysed, copied, and saved as a picture", async () => {
  const player = await visit("", {
    ...DEVICES.desktop,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await player.page.evaluate(() => navigator.clipboard.writeText("h8 i9 j8 g7"));
  await player.page.keyboard.press("Control+v");
  await player.until("game", () => player.marks === 4);
  await player.click("Analyse");
  await player.waitToRead("%");
  assert(!("Engine" in player.frame.controls));
  await player.screenshot("desktop-analysis");
  await player.page.keyboard.press("Control+c");
  await player.waitToRead("The moves are copied");
  assert.match(
    await player.page.evaluate(() => navigator.clipboard.readText()),
    /h8\s*i9\s*j8\s*g7/,
  );
  await player.click("File", "Save a picture…");
  const saving = player.page.waitForEvent("download");
  await player.click("Save");
  assert.equal(readFileSync(await (await saving).path()).toString("latin1", 1, 4), "PNG");
});

test("on a phone a name is typed in a real field, which survives a turn, and the board pinches", async () => {
  const player = await visit("", DEVICES.phone);
  await player.click("Squared paper", "A friend");
  const field = player.page.locator("input.field").first();
  await field.tap();
  await player.page.keyboard.type("Zoë");
  await player.screenshot("phone-names");
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.until("wider menu", () => (player.frame.controls.Play?.[2] ?? 0) > 360);
  await player.click("Play");
  await player.waitToRead("Zoë");
  const side = player.squareSide;
  await player.drag(
    [
      [150, 150],
      [90, 90],
    ],
    [
      [190, 190],
      [250, 250],
    ],
  );
  assert(player.squareSide > 2 * side && player.marks === 0);
  const [left] = player.frame.grid;
  await player.drag([
    [200, 200],
    [100, 200],
  ]);
  assert(player.frame.grid[0] < left);
  await player.screenshot("phone-sideways");
});

test("with no WebGL2, or with a download that fails, the page says so", async () => {
  const blind = await (
    await newContext("HTMLCanvasElement.prototype.getContext = () => null")
  ).newPage();
  await blind.goto(site.address);
  await blind.getByText("needs WebGL 2").waitFor();

  const cutOff = await (await newContext()).newPage();
  await cutOff.route("**/page-*.wasm", (route) => route.abort());
  await cutOff.goto(site.address);
  await cutOff.getByText("could not be downloaded").waitFor();
});

test("a lost context gets a message, and the game comes back with it", async () => {
  const player = await startFriends(await visit());
  await player.play([7, 7]);
  await player.page.evaluate(`window.loss = game.getContext("webgl2").getExtension("WEBGL_lose_context");
    loss.loseContext()`);
  await player.page.getByText("Your game is saved").waitFor();
  await Promise.all([
    player.page.waitForEvent("load"),
    player.page.evaluate("loss.restoreContext()"),
  ]);
  await player.page.locator("#cover").waitFor({ state: "hidden" });
  await player.play([7, 8]);
  assert.equal(player.marks, 2);
});

test("it can be installed, and an update is used only once all of it has arrived", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/inarow-`);
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith(".br") });
  const host = await serve({ folder });
  t.after(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  const player = await Player.visit(await newContext(), host.address);
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );

  const old = readdirSync(folder).find((name) => name.startsWith("main-")) as string;
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(
      `${folder}/${name}`,
      readFileSync(`${folder}/${name}`, "utf8").replaceAll(old, "main-new.js"),
    );
  }
  const scriptAfterUpdate = async () => {
    await page.evaluate(`navigator.serviceWorker.ready.then((it) => it.update()).then(({ installing }) =>
      installing && new Promise((done) => installing.onstatechange = () =>
        ["activated", "redundant"].includes(installing.state) && done()))`);
    await player.reload();
    return page.locator("script").getAttribute("src");
  };
  assert.equal(await scriptAfterUpdate(), old);
  renameSync(`${folder}/${old}`, `${folder}/main-new.js`);
  assert.equal(await scriptAfterUpdate(), "main-new.js");
});
