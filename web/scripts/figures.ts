// Measures the built site: its size, its engine against the native one, and its use of the CPU.

import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DEVICES, Player } from "../tests/player";
import { launch, serve } from "../tests/site";

const RUNS = 5;
const IDLE_SECONDS = 30;

const [native] = process.argv.slice(2);
if (!native) throw new Error("usage: npm run figures -- PATH_OF_A_RELEASE_BUILD_OF_INAROW");

interface Bench {
  nodes: number;
  nodes_per_second: number;
}

const [browser, site] = await Promise.all([launch(), serve()]);
const player = await Player.visit(await browser.newContext(DEVICES.desktop), site.address);
await player.page.waitForFunction(() => navigator.serviceWorker.controller);

let total = 0;
const files = site.requests.filter((it) => it !== "/health");
for (const path of new Set(files.map((it) => it.replace(/^\/(\?.*)?$/, "/index.html")))) {
  const { size } = statSync(existsSync(`dist${path}.br`) ? `dist${path}.br` : `dist${path}`);
  console.log(`${path}: ${size} bytes`);
  total += size;
}
console.log(`first visit: ${(total / 1e6).toFixed(2)} MB with brotli`);

for (let run = 0; run < RUNS; run++) {
  const web: Bench = JSON.parse(await player.page.evaluate<string>("bench()"));
  const own: Bench = JSON.parse(execFileSync(native, ["bench", "--json"], { encoding: "utf8" }));
  const share = Math.round((100 * web.nodes_per_second) / own.nodes_per_second);
  console.log(`${web.nodes_per_second} of ${own.nodes_per_second} nodes a second, ${share}%`, [
    web.nodes,
    own.nodes,
  ]);
}

await player.click("Gomoku", "Play");
await player.play([7, 7]);
// Chromium goes on collecting garbage for a while.
await sleep(IDLE_SECONDS * 1000);
const session = await browser.newBrowserCDPSession();
async function cpuSeconds(): Promise<number> {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter((it) => it.type !== "browser").reduce((sum, it) => sum + it.cpuTime, 0);
}
const [before, frames] = [await cpuSeconds(), player.frames];
await sleep(IDLE_SECONDS * 1000);
const percent = (100 * ((await cpuSeconds()) - before)) / IDLE_SECONDS;
console.log(`still board: ${percent.toFixed(2)}% of a core, ${player.frames - frames} frames`);

await browser.close();
site.close();
