// The page that `inarow tournament --html` writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROGRAM } from "./desktop";
import { launch } from "./site";

test("any game can be replayed, and a name stays text", async (context) => {
  const [folder, browser] = [mkdtempSync(join(tmpdir(), "inarow-")), await launch()];
  context.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const [file, name] = [join(folder, "table.html"), "</script><img src=x>"];
  const env = { ...process.env, INAROW_HOME: folder };
  const run = spawnSync(PROGRAM, ["tournament", "hard", "beginner", name, "--html", file], { env });
  assert.equal(run.status, 0);

  const page = await browser.newPage();
  const events: string[] = [];
  page.on("pageerror", (error) => events.push(error.message));
  page.on("request", (request) => events.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await page.locator("#crosstable a").first().click();
  await page.getByText("hard won.").waitFor();
  const stones = page.locator("#board circle");
  const moves = await stones.count();
  assert.equal(await page.locator("#board .marked").count(), 5);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await stones.count(), moves - 1);
  await page.getByLabel("First move").click();
  assert.equal(await stones.count(), 0);

  await page.getByRole("button", { name: "Close" }).click();
  await page.locator("#crosstable a").last().click();
  await page.getByText(`${name} forfeited`).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(events, [pathToFileURL(file).href]);
});
