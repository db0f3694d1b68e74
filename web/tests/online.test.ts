// A real browser against the real desktop window.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, type TestContext, test } from "node:test";
import { Server, Window } from "./desktop";
import { DEVICES, Player, type Screen } from "./player";
import { launch } from "./site";

mkdirSync("screenshots", { recursive: true });
const browser = await launch();
after(() => browser.close());

async function visit(t: TestContext, device: keyof typeof DEVICES, link: string): Promise<Player> {
  const context = await browser.newContext(DEVICES[device]);
  t.after(() => context.close());
  return Player.visit(context, link);
}

function closing<T extends Server | Window>(t: TestContext, it: T): T {
  t.after(() => it.close());
  return it;
}

async function shownLink(screen: Screen): Promise<string> {
  await screen.waitToRead("Send this link");
  return screen.frame.texts.find((text) => text.startsWith("http://")) ?? "";
}

/** X fills one row and O the one below, so X wins with its fifth. */
async function exchange(x: Player | Window, o: Player | Window, cols: number[]): Promise<void> {
  for (const col of cols) {
    for (const [mover, other, row] of [[x, o, 6] as const, [o, x, 8] as const]) {
      await mover.waitToRead("Your move");
      await mover.play([row, col]);
      await other.until("the move", () => other.frame.board === mover.frame.board);
      if (mover.marks === 9) return;
    }
  }
}

test("a whole game outlasts a reload and a killed server", async (t) => {
  const server = await closing(t, new Server()).start();
  const page = await visit(t, "desktop", `${server.address}/`);
  await page.click("Invite a friend");
  await page.page.locator("input.field").fill("<b>Ann");
  await page.click("Create link");
  const link = await shownLink(page);
  await page.screenshot("online-link");
  assert.equal(page.page.url(), `${link}?probe`);

  const window = await closing(t, new Window()).open("join", link, "--name", "Bob");
  await window.waitToRead("<b>Ann would like to play");
  await window.click("Play");
  await exchange(page, window, [5]);

  await page.reload();
  await page.until("the game", () => page.frame.board === window.frame.board);
  await exchange(page, window, [6]);

  await server.kill();
  for (const screen of [page, window]) await screen.waitToRead("Reconnecting");
  await window.screenshot("online-reconnecting");
  await page.play([6, 7]);
  await server.start();
  await window.until("the move that waited", () => window.marks === 5);
  await window.play([8, 7]);
  assert(!("Hint" in page.frame.controls));
  await window.screenshot("online-playing");
  await exchange(page, window, [8, 9]);

  await page.waitToRead("You win!");
  await window.waitToRead("<b>Ann wins");
  await window.screenshot("online-lost");
  assert.equal((await (await fetch(`${link}.sgf`)).text()).match(/;[BW]\[/g)?.length, 9);
  await window.click("Rematch");
  await page.waitToRead("Bob wants a rematch");
  await page.screenshot("online-rematch");
  await page.click("Accept");
  await page.until("a new game", () => page.marks === 0 && page.reads("Your move"));

  for (const [player, result] of [[page, "You won"] as const, [window, "You lost"] as const]) {
    await player.click("Menu", "My games");
    await player.waitToRead(result);
  }
});

test("a phone joins the window's own server by its QR code, over plain HTTP", async (t) => {
  const window = await closing(t, new Window()).open();
  await window.click("Invite a friend");
  await window.waitToRead("open a port to your local network");
  await window.screenshot("online-invite");
  await window.click("Create link");
  const link = await shownLink(window);
  const picture = await window.screenshot("online-qr-code");
  assert.equal(window.run("zbarimg", `--quiet --raw ${picture}`).trim(), link);

  const phone = await visit(t, "phone", link);
  await phone.waitToRead("You are invited");
  await phone.screenshot("online-phone-invited");
  await phone.click("Play");
  await exchange(window, phone, [7]);
  await window.click("Offer a draw");
  await phone.waitToRead("offers a draw");
  await phone.screenshot("online-phone-offer");
  await phone.click("Accept");
  await window.waitToRead("By agreement");
  await phone.screenshot("online-phone-result");
});
