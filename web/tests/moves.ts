// Moves for the tests to play at five in a row.

import { readFileSync } from "node:fs";
import type { Square } from "./player";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;
const FIVE = [0, 1, 2, 3, 4];

export function emptySquares(rows: string[]): Square[] {
  return rows.flatMap((line, row) =>
    [...line].flatMap((mark, col): Square[] => ("XO".includes(mark) ? [] : [[row, col]])),
  );
}

/** The square that does most for the lines of five through it. It beats the lowest level. */
export function greedyMove(rows: string[], own = "X"): Square {
  const worth = ([row, col]: Square) => {
    let total = 0;
    for (const [down, right] of DIRECTIONS) {
      for (const back of FIVE) {
        const line = FIVE.map((i) => rows[row + (i - back) * down]?.[col + (i - back) * right]);
        if (line.includes(undefined)) continue;
        const ours = line.filter((mark) => mark === own).length;
        const theirs = line.filter((mark) => mark === "X" || mark === "O").length - ours;
        if (theirs === 0) total += 4 * 12 ** ours;
        else if (ours === 0) total += 12 ** theirs;
      }
    }
    return total;
  };
  return emptySquares(rows).reduce((best, next) => (worth(next) > worth(best) ? next : best));
}

/** The side to move and the first move of the built-in puzzle that is on the board. */
export function puzzleAnswer(rows: string[]): { side: string; square: Square } {
  const square = (name: string): Square => [15 - Number(name.slice(1)), name.charCodeAt(0) - 97];
  const marks = 15 * 15 - emptySquares(rows).length;
  for (const line of readFileSync("../assets/puzzles.txt", "utf8").split("\n")) {
    const [, played = "", , answer = ""] = line.split(" ");
    const squares = (played.match(/[a-o]\d+/g) ?? []).map(square);
    if (
      squares.length === marks &&
      squares.every(([row, col], i) => rows[row]?.[col] === "XO"[i % 2])
    ) {
      return { side: marks % 2 ? "O" : "X", square: square(answer) };
    }
  }
  throw new Error("the board shows no built-in puzzle");
}
