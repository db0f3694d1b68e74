// A player's first visit, by mouse at a desktop's size and by touch at a phone's.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import type { BrowserContext } from "playwright-core";
import { emptySquares, greedyMove, puzzleAnswer } from "./moves";
import { DEVICES, Player, type Square } from "./player";
import { launch, type Site, serve } from "./site";

const browser = await launch();
after(() => browser.close());

const isOver = (player: Player) => player.reads("Play again");

/** Plays one move, and waits for the reply. */
async function exchange(player: Player, square: Square): Promise<void> {
  const before = player.marks;
  await player.play(square);
  await player.until("reply", () => player.marks === before + 2 || isOver(player));
}

async function playOut(player: Player, choose: (rows: string[]) => Square): Promise<void> {
  await player.until("turn", () => player.reads("Your move"));
  while (!isOver(player)) await exchange(player, choose(player.rows));
}

for (const [device, options] of Object.entries(DEVICES)) {
  describe(device, () => {
    let site: Site;
    let context: BrowserContext;
    let player: Player;
    const shot = (name: string) => player.screenshot(`${device}-${name}`);
    const sharedLink = async () => {
      await player.waitToRead("The link is copied");
      return player.page.evaluate(() => navigator.clipboard.readText());
    };

    before(async () => {
      site = await serve();
      context = await browser.newContext({
        ...options,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      player = await Player.visit(context, site.address);
    });

    after(async () => {
      await context.close();
      site.close();
    });

    test("a game survives a reload, and is won", async () => {
      await shot("menu");
      assert(!player.reads("Invite a friend"), "a plain file host has no server");
      await player.click("Gomoku", "Chick", "Play");
      await exchange(player, [7, 7]);
      await exchange(player, greedyMove(player.rows));
      const { board } = player.frame;
      await player.reload();
      assert.equal(player.frame.board, board);
      await shot("play");

      await playOut(player, greedyMove);
      assert(player.reads("You win!"));
      await shot("win");
    });

    test("a shared link opens the game in another browser, and a damaged one says so", async () => {
      await player.click("More", "Share");
      const link = await sharedLink();
      const elsewhere = await browser.newContext(options);
      const friend = await Player.visit(elsewhere, link);
      await friend.until("game", () => friend.frame.board === player.frame.board);
      await friend.screenshot(`${device}-shared`);
      await friend.page.evaluate((cut) => location.assign(cut), new URL(link).hash.slice(0, -9));
      await friend.waitToRead("the link is damaged or cut off");
      await elsewhere.close();
    });

    test("Back closes a dialog, and then leaves the board", async () => {
      await player.click("More");
      await player.page.evaluate(() => history.back());
      await player.until("board", () => "More" in player.frame.controls);
      await player.page.evaluate(() => history.back());
      await player.until("menu", () => "Play" in player.frame.controls);
    });

    test("offline, a game is lost and reviewed", async () => {
      await player.page.waitForFunction(() => navigator.serviceWorker.controller);
      site.close();
      await context.setOffline(true);
      await player.reload();
      await player.click("Fox", "Play");
      await playOut(
        player,
        (rows) => emptySquares(rows).find(([row, col]) => (row + col) % 2 === 0) as Square,
      );
      const { marks } = player;
      await player.click("Why did I lose?");
      await player.until(
        "moment that lost the game",
        () => player.marks < marks && player.reads("Move ") && !player.reads("Reviewing"),
      );
      await shot("review");
    });

    test("a puzzle is solved, and its link opens it", async () => {
      await player.click("Menu", "Puzzles", "Open fours · Simple");
      const { board } = player.frame;
      const { side, square } = puzzleAnswer(player.rows);
      await player.click("Share");
      const link = await sharedLink();
      await player.play(square);
      await player.waitToRead("keep going");
      await player.play(greedyMove(player.rows, side));
      await player.waitToRead("Solved!");
      await shot("puzzle");

      const tab = await Player.visit(context, link);
      await tab.until("puzzle", () => tab.frame.board === board && tab.reads("win in 2"));
      assert.deepEqual([...player.errors, ...tab.errors], []);
    });
  });
}
