// What the rest of the client knows of a game. Each game's folder has a game.js that exports its manifest.

import * as registry from "./games.js";

/**
 * @import { AnyEvent, GameRecord, Mark, Player, Prize, TableProgress } from "./protocol.js"
 * @import { Line, RecordLines } from "./record/lines.js"
 * @import { Props } from "./room/game.js"
 * @import { ComponentChildren, ComponentType } from "./ui/preact.js"
 */
/**
 * @typedef {object} Game
 * @property {{count: number, red: boolean, faces: number[]}} dice How many are rolled, and whether 1 and 4
 *   are red. `faces` decorate the name form, and the first is the game's icon.
 * @property {number} maxSeats At one table.
 * @property {() => Promise<{HomePanel: ComponentType<{}>}>} loadHome The panel that starts a game from the
 *   home page, which a guest with a link never fetches.
 * @property {(table: any, event: AnyEvent) => any} fold The next table, after `resumed` or any event of the
 *   table but `dealt`. For `turn`, the table's `turn` is set already.
 * @property {ComponentType<Props>} Table All that is under the top bar, from the start to the result.
 * @property {string} [keepClear] A selector of what chat must never cover: the dice and their buttons.
 * @property {ComponentType<Props>} Rules The body of a dialog.
 * @property {ComponentType<{}>} [Centrepiece] What lies on the table before the start. It fills its box.
 * @property {ComponentType<Props>} [Overview] Beside the lobby's table: the named ways to play, and any prizes.
 * @property {ComponentType<Props>} [Options] Every other setting, behind "More", in place of `RoomOptions`.
 * @property {(settings: any) => boolean} [grows] Whether the room takes all who come, with no seats to count.
 * @property {(settings: any) => void} [onSettings] Told the room's settings before anything is drawn from them.
 * @property {ComponentType<Props>} [Screen] The room on a television, from its lobby to its result. A party has its own.
 * @property {ComponentType<Props>} [Desk] The page at which helpers hand out prizes.
 * @property {ComponentType<Props>} [Lobby] In place of the usual one.
 * @property {ComponentType<{bare?: boolean}>} [Backdrop] Scenery. `bare` leaves out its ornaments.
 * @property {ComponentType<{}>} [Ornaments] Those alone, for a page on which they must scroll with the text.
 * @property {() => string} [leaveWarning] What else is lost with a seat given up during a game.
 * @property {(settings: any) => boolean} [hasRealPrizes] If so, the host is offered the recovery link.
 * @property {(room: Props["room"], rehearsal: boolean) => Promise<boolean>} [confirmStart] Raises whatever
 *   should be settled before a game or a rematch, and says whether to go ahead.
 * @property {() => string} [scoreUnit] What a season's scores count, if the game has any.
 * @property {RecordPart} record
 * @property {PartyPart} [party] For a game that can be played at many tables.
 */
/**
 * @typedef {(line: Line, lines: RecordLines) => ComponentChildren} Outcome What came of a roll, or the
 *   sentence for another entry of the game's own. Nothing, for an entry that any room can have.
 */
/**
 * @typedef {object} RecordPart
 * @property {() => Promise<{outcome: Outcome}>} loadWording Fetched with a record, to keep the first load small.
 * @property {(record: GameRecord) => {table: number, number: number}[] | undefined} [sources] What each roll
 *   was drawn from, if not from its own table and number.
 * @property {boolean} [prizes] Whether entries can have `awards`.
 * @property {(roll: any, spill: number, settings: any) => boolean} [spillFits] Whether a roll agrees with
 *   the number from 0 to 99 that was drawn with it.
 */
/**
 * @typedef {object} PartyPart
 * @property {ComponentType<Props & {strip: ComponentChildren, result: ComponentChildren}>} Table
 * @property {ComponentType<Props>} Rules
 * @property {ComponentType<Props & {part: "rules" | "guests" | "prizes" | "plan"}>} Settings The host's, a part at a time.
 * @property {PartyTables} tables
 * @property {ComponentType<Props>} Overview In a guest's lobby: how the party goes, and its prizes.
 * @property {ComponentType<{settings: any, guests: number, here: Player[], onward?: ComponentChildren}>} Plan
 * @property {ComponentType<Props>} Round A round of many tables, on the big screen.
 * @property {ComponentType<Props>} Final The last table, there.
 * @property {ComponentType<Props>} Champion The result, there.
 * @property {ComponentType<Props & {table: any}>} Progress How far the last table has got.
 * @property {ComponentType<Props>} Story Under the podium, with the way to share the result.
 * @property {ComponentType<Props & {kind?: string}>} HandoutButton
 * @property {ComponentType<{room: Props["room"], game: number, player: number}>} Tickets What a winner shows to collect.
 * @property {ComponentType<{prizes: Prize[], none: string, settings?: import("./protocol.js").Settings}>} PrizeList
 * @property {ComponentType<{dice: number[]}>} Dice
 * @property {(mark: Mark) => string} markName
 * @property {ComponentType<{tier: number}>} Trophy
 */

/**
 * What a party's lists say of a table, and what its host can do there.
 * @typedef {object} PartyTables
 * @property {(table: TableProgress) => string} stage How far the table has got.
 * @property {(table: TableProgress) => boolean} allowsReseating Whether guests can still be moved to it, and from it.
 * @property {() => string} noLeader
 * @property {(step: number) => {label: string, command: Parameters<Props["room"]["send"]>[0]}} move For a host who is not looking at the table.
 * @property {(props: Props, table: number | undefined, question: string) => ComponentChildren} endButton Ends the
 *   play early at a table, or at all, if that can be done now.
 */

/** @type {Record<string, Game>} */
export const GAMES = registry;
