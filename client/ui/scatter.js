// Where thrown dice come to rest. It follows from the throw alone, so every screen shows the same, after a
// reload too. Lengths are in spaces: two dice whose centres are one space apart cannot touch.

/** @typedef {{x: number, y: number, turn: number}} Spot `turn` is in degrees. */

/** Numbers from 0 to 1, always the same for one throw. @param {number} number @param {readonly number[]} dice */
function randomFor(number, dice) {
  let seed = dice.reduce((sum, face) => sum * 7 + face, number);
  return () => Math.abs(Math.sin(++seed) * 43758.5453) % 1;
}

/** @param {() => number} random */
const anyTurn = (random) => 84 * random() - 42;

/**
 * On a table, from left to right in their order, so that the keys 1 to 5 find them. A table that changes
 * its size a little moves them only a little.
 * @param {number} number @param {readonly number[]} dice
 * @param {number} width @param {number} depth How far apart their centres may lie.
 * @returns {Spot[]}
 */
export function scatterOnTable(number, dice, width, depth) {
  const random = randomFor(number, dice);
  /** @type {Spot[]} */
  const packed = [];
  for (const _ of dice) {
    const y = depth * random();
    const clear = packed.map((other) => other.x + Math.sqrt(Math.max(0.1, 1 - (other.y - y) ** 2)));
    packed.push({ x: Math.max(0, ...clear), y, turn: anyTurn(random) });
  }
  const spare = width - packed[dice.length - 1].x;
  const shares = dice.map(random).sort((a, b) => a - b);
  return packed.map((spot, at) => ({ ...spot, x: spot.x + spare * shares[at] }));
}

/**
 * In a bowl, measured from its middle. They are dropped anywhere, and push each other apart.
 * @param {number} number @param {readonly number[]} dice
 * @param {number} across @param {number} down The radii of the ellipse that holds their centres.
 * @returns {Spot[]}
 */
export function scatterInBowl(number, dice, across, down) {
  const random = randomFor(number, dice);
  for (;;) {
    const spots = dice.map(() => ({
      x: across * (2 * random() - 1),
      y: down * (2 * random() - 1),
      turn: anyTurn(random),
    }));
    for (let tries = 10; tries--; ) {
      for (const spot of spots) {
        const beyond = Math.max(1, Math.hypot(spot.x / across, spot.y / down));
        spot.x /= beyond;
        spot.y /= beyond;
      }
      if (!pushApart(spots)) return spots;
    }
  }
}

/** Returns whether any were too close. @param {Spot[]} spots */
function pushApart(spots) {
  let moved = false;
  for (const spot of spots) {
    for (const other of spots) {
      const x = spot.x - other.x;
      const y = spot.y - other.y;
      if (spot === other || x * x + y * y >= 1) continue;
      const push = 1.05 / Math.sqrt(x * x + y * y) - 1;
      spot.x += x * push;
      spot.y += y * push;
      moved = true;
    }
  }
  return moved;
}
