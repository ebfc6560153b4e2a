import { GAMES } from "../manifest.js";
import { matcher } from "../ui/search.js";

/** @import { GameRecord, ScoreEntry, Seat, TableEntry } from "../protocol.js" */
/** @typedef {Exclude<GameRecord["entries"][number], ScoreEntry | TableEntry>} Entry */
/**
 * An entry, with what it takes from the others to stand alone.
 * @typedef {object} Line
 * @property {Entry} entry
 * @property {Map<number, Seat>} seats Those that it concerns, as they were then.
 * @property {TableEntry} [table]
 * @property {ScoreEntry} [score] What a roll was scored as.
 * @property {boolean} [again] A second end of a table, which passes on the place of someone who left.
 * @property {boolean} [takenBack] An entered roll that does not count.
 * @property {Seat} [former] A seat before its change.
 */
/** @typedef {{player: string, table: number, prizes: boolean}} Search Table 0 is all of them. */

/** A record, arranged for reading and searching. */
export class RecordLines {
  /** @type {Line[]} */
  lines = [];
  /** @type {Map<number, TableEntry>} */
  tables = new Map();
  /** As they were at the end. @type {Map<number, Seat>} */
  seats = new Map();
  /** Every name that a seat has had. @type {{id: number, name: string}[]} */
  #names = [];
  /** @type {Map<string, Line>} */
  #rolls = new Map();
  #ended = new Set();

  /** @param {GameRecord} record @param {import("../manifest.js").Outcome} outcome */
  constructor(record, outcome) {
    this.outcome = outcome;
    this.settings = record.settings;
    this.game = GAMES[record.settings.game];
    for (const seat of record.players) this.#seat(seat);
    for (const entry of record.entries) {
      if (entry.type === "table") this.tables.set(entry.table, entry);
      else if (entry.type !== "score") this.lines.push(this.#line(entry));
      else Object.assign(this.roll(entry.table, entry.roll) ?? {}, { score: entry });
    }
    /** Whether the tables are worth naming. One that is a single player's own is not. */
    this.manyTables =
      this.tables.size > 1 && [...this.tables.values()].some(({ players }) => players.length > 1);
  }

  /** @param {number} table @param {number} number */
  roll(table, number) {
    return this.#rolls.get(`${table}:${number}`);
  }

  /** @param {Search} search */
  find({ player, table, prizes }) {
    const ids = player.trim() && this.#called(player);
    return this.lines.filter(
      (line) =>
        (!table || line.table?.table === table) &&
        (!prizes || ("awards" in line.entry && !line.takenBack)) &&
        (!ids || [...line.seats.keys()].some((id) => ids.has(id))),
    );
  }

  /** Whole words win, so that "Guest 1" does not bring "Guest 10" with it. @param {string} typed */
  #called(typed) {
    const [whole, part] = [matcher(typed, { wholeWords: true }), matcher(typed)];
    const matches = this.#names.some(({ name }) => whole(name)) ? whole : part;
    return new Set(this.#names.filter(({ name }) => matches(name)).map(({ id }) => id));
  }

  /** @param {Seat} seat */
  #seat(seat) {
    this.seats.set(seat.id, seat);
    this.#names.push(seat);
  }

  /** @param {Entry} entry */
  #line(entry) {
    /** @type {Line} */
    const line = { entry, seats: new Map() };
    if ("table" in entry) line.table = this.tables.get(entry.table);
    if ("seat" in entry) {
      line.former = this.seats.get(entry.seat.id);
      this.#seat(entry.seat);
    }
    if ("dice" in entry) this.#rolls.set(`${entry.table}:${entry.number}`, line);
    if (entry.type === "take_back")
      Object.assign(this.roll(entry.table, entry.number) ?? {}, { takenBack: true });
    if (entry.type === "end") {
      line.again = this.#ended.has(entry.table);
      this.#ended.add(entry.table);
    }
    for (const id of concerned(entry)) {
      const seat = this.seats.get(id ?? 0);
      if (seat) line.seats.set(seat.id, seat);
    }
    return line;
  }
}

/** A throw is its thrower's, and also that of whoever wins or loses a prize by it. @param {Entry} entry */
function concerned(entry) {
  const awards = ("awards" in entry && entry.awards) || [];
  return [
    "player" in entry ? entry.player : null,
    "seat" in entry ? entry.seat.id : null,
    ...(entry.type === "end" ? [entry.ranking[0], ...entry.through] : []),
    ...awards.flatMap((award) => [award.player, award.taken_from]),
  ];
}
