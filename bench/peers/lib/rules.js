// Five Dice rules, shared by the peer servers. State is changed in place, so the
// same code runs on a Colyseus schema and on a boardgame.io draft.

export const SEATS = 4;
export const BOXES = 13;
export const OPEN = -1;

/** @typedef {ReturnType<typeof newState>} State */

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @param {number} value @param {number} size */
const isIndex = (value, size) => Number.isInteger(value) && value >= 0 && value < size;

export const newState = () => ({
  game: 1,
  round: 0,
  turn: 0,
  rolls: 0,
  dice: [0, 0, 0, 0, 0],
  players: Array.from({ length: SEATS }, () => ({ boxes: Array(BOXES).fill(OPEN), total: 0 })),
});

/** @param {number[]} dice */
export function countFaces(dice) {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const die of dice) counts[die - 1]++;
  return counts;
}

/** @param {number[]} dice @param {number} box */
function points(dice, box) {
  const counts = countFaces(dice);
  const most = Math.max(...counts);
  const hasRun = (n) => counts.map(Math.sign).join("").includes("1".repeat(n));
  switch (box) {
    case 6:
      return most >= 3 ? sum(dice) : 0;
    case 7:
      return most >= 4 ? sum(dice) : 0;
    case 8:
      return most === 3 && counts.includes(2) ? 25 : 0;
    case 9:
      return hasRun(4) ? 30 : 0;
    case 10:
      return hasRun(5) ? 40 : 0;
    case 11:
      return most === 5 ? 50 : 0;
    case 12:
      return sum(dice);
    default:
      return counts[box] * (box + 1);
  }
}

/** @param {number[]} boxes */
function total(boxes) {
  const scores = boxes.map((value) => Math.max(value, 0));
  return sum(scores) + (sum(scores.slice(0, 6)) >= 63 ? 35 : 0);
}

/** @param {State} state */
function nextGame(state) {
  state.game++;
  state.round = 0;
  for (const player of state.players) {
    for (let box = 0; box < BOXES; box++) player.boxes[box] = OPEN;
    player.total = 0;
  }
}

/**
 * Rolls the dice whose indexes are not in `hold`. Returns false for an illegal move.
 * @param {State} state @param {number} seat @param {number[]} hold @param {() => number} rollDie
 */
export function roll(state, seat, hold, rollDie) {
  if (seat !== state.turn || state.rolls === 3) return false;
  if (!Array.isArray(hold) || !hold.every((i) => isIndex(i, 5))) return false;
  if (hold.length > (state.rolls === 0 ? 0 : 4)) return false;
  for (let i = 0; i < 5; i++) if (!hold.includes(i)) state.dice[i] = rollDie();
  state.rolls++;
  return true;
}

/**
 * Scores a box and passes the turn on. Returns false for an illegal move.
 * @param {State} state @param {number} seat @param {number} box
 */
export function score(state, seat, box) {
  if (seat !== state.turn || state.rolls === 0 || !isIndex(box, BOXES)) return false;
  const player = state.players[seat];
  if (player.boxes[box] !== OPEN) return false;
  player.boxes[box] = points([...state.dice], box);
  player.total = total([...player.boxes]);
  state.rolls = 0;
  state.turn = (seat + 1) % SEATS;
  if (state.turn === 0 && ++state.round === BOXES) nextGame(state);
  return true;
}

/** What the bot needs to know to choose a move. @param {State} state */
export const viewOf = ({ turn, rolls, dice, players }) => ({
  turn,
  rolls,
  dice: [...dice],
  openBox: players[turn].boxes.indexOf(OPEN),
});
