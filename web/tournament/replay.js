// Replays the games of a tournament's page. It is inlined as it is, so its types are comments.
// The address ends in #A-B-N for game N between players A and B.

/**
 * A square is `row * columns + column`, from the top left. A player is an index into `names`.
 * @typedef {object} Game
 * @property {[x: number, o: number]} players
 * @property {number | null} winner
 * @property {string} ending
 * @property {number[]} moves
 * @property {number[]} line The squares that won.
 *
 * @typedef {object} Data
 * @property {{ rows: number, columns: string[], hasStones: boolean }} board
 * @property {string[]} names
 * @property {Game[]} games
 */

/** The side of a square, in the units of the drawing. */
const CELL = 100;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Data} */
const { board, names, games } = JSON.parse(element("data", HTMLElement).textContent);
const dialog = element("replay", HTMLDialogElement);
const chooser = element("game", HTMLSelectElement);
const slider = element("move", HTMLInputElement);
const drawing = element("board", SVGSVGElement);
const sides = board.hasStones ? ["Black", "White"] : ["X", "O"];

/** @type {Game | undefined} */
let shown;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
  return drawing.appendChild(shape);
}

/** @param {number} square */
function place(square) {
  const [row, column] = [Math.floor(square / board.columns.length), square % board.columns.length];
  const name = `${board.columns[column]}${board.rows - row}`;
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, name };
}

/** Stones stand on the lines, and marks between them. */
function drawGrid() {
  const [width, height] = [board.columns.length * CELL, board.rows * CELL];
  const inset = board.hasStones ? CELL / 2 : 0;
  // Labels keep their size on the screen, however few the squares.
  const label = Math.max(width, height) / 34;
  drawing.replaceChildren();
  drawing.setAttribute(
    "viewBox",
    `${-2 * label} -4 ${width + 2 * label + 4} ${height + 2 * label}`,
  );
  if (board.hasStones) draw("rect", { class: "wood", width, height, rx: 20 });
  let d = "";
  for (let x = inset; x <= width; x += CELL) d += `M${x} ${inset}V${height - inset}`;
  for (let y = inset; y <= height; y += CELL) d += `M${inset} ${y}H${width - inset}`;
  draw("path", { class: "grid", d });
  const style = `font-size: ${label}px`;
  board.columns.forEach((name, column) => {
    draw("text", { x: (column + 0.5) * CELL, y: height + label, style }).textContent = name;
  });
  for (let row = 0; row < board.rows; row++) {
    draw("text", { x: -label, y: (row + 0.5) * CELL, style }).textContent = `${board.rows - row}`;
  }
}

/**
 * @param {number} square
 * @param {number} index
 */
function drawMove(square, index) {
  const [{ x, y }, isFirst] = [place(square), index % 2 === 0];
  if (board.hasStones) {
    draw("circle", { class: isFirst ? "black" : "white", cx: x, cy: y, r: 44 });
    draw("text", { x, y }).textContent = `${index + 1}`;
  } else if (isFirst) {
    draw("path", { class: "x", d: `M${x - 24} ${y - 24}l48 48m0 -48l-48 48` });
  } else {
    draw("circle", { class: "o", cx: x, cy: y, r: 27 });
  }
}

/** @param {number} wanted How many moves to show. */
function showMoves(wanted) {
  if (!shown) return;
  const moves = shown.moves.slice(0, Math.max(wanted, 0));
  const [last, isOver] = [moves.at(-1), moves.length === shown.moves.length];
  slider.valueAsNumber = moves.length;
  drawGrid();
  for (const square of isOver && shown.line.length > 0 ? shown.line : moves.slice(-1)) {
    const { x, y } = place(square);
    draw("rect", { class: "marked", x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL });
  }
  moves.forEach(drawMove);
  const move = `Move ${moves.length} of ${shown.moves.length}`;
  const status = last === undefined ? `${move}.` : `${move}: ${place(last).name}.`;
  element("status", HTMLElement).textContent = isOver ? `${status} ${shown.ending}` : status;
}

function followAddress() {
  const [a = -1, b = -1, number = 1] = location.hash.slice(1).split("-").map(Number);
  const between = games.filter((it) => a !== b && it.players.includes(a) && it.players.includes(b));
  shown = between[number - 1];
  if (!shown) return dialog.close();
  chooser.replaceChildren();
  between.forEach(({ winner, players }, index) => {
    const result = winner === null ? "drew" : winner === a ? "won" : "lost";
    const text = `Game ${index + 1} of ${between.length}: ${names[a]} ${result} as ${sides[players.indexOf(a)]}`;
    chooser.add(new Option(text, `#${a}-${b}-${index + 1}`, false, index + 1 === number));
  });
  const players = shown.players.map((player, side) => `${sides[side]}: ${names[player]}`);
  element("players", HTMLElement).textContent = players.join("\n");
  element("moves", HTMLElement).textContent = shown.moves.map((it) => place(it).name).join(" ");
  slider.max = `${shown.moves.length}`;
  showMoves(shown.moves.length);
  if (!dialog.open) dialog.showModal();
}

/** Each step's button, its key, and how many moves it goes. */
const STEPS = /** @type {const} */ ([
  ["first", "Home", -Infinity],
  ["back", "ArrowLeft", -1],
  ["forward", "ArrowRight", 1],
  ["last", "End", Infinity],
]);

for (const [id, key, by] of STEPS) {
  const step = () => showMoves(slider.valueAsNumber + by);
  element(id, HTMLButtonElement).addEventListener("click", step);
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.target === chooser) return;
    event.preventDefault();
    step();
  });
}
slider.addEventListener("input", () => showMoves(slider.valueAsNumber));
chooser.addEventListener("change", () => location.replace(chooser.value));
element("close", HTMLButtonElement).addEventListener("click", () => dialog.close());
// An empty fragment would scroll the page to its top.
dialog.addEventListener("close", () => shown && location.replace("#closed"));
addEventListener("hashchange", followAddress);
followAddress();
