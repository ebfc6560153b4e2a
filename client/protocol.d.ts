// Made by scripts/generate. Do not edit.

/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ToServer".
 */
export type ToServer =
  | Hello
  | Ping
  | Watch
  | Visibility
  | Sit
  | SeatAll
  | Place
  | SetDevice
  | Remove
  | Rename
  | Ready
  | Salt
  | Start
  | Abandon
  | Reopen
  | NewSeason
  | Pause
  | Lock
  | Nudge
  | Back
  | TakeOver
  | Claim
  | Approve
  | Appoint
  | Inherit
  | Mute
  | Assist
  | Delete
  | Say
  | Configure
  | Amend
  | Reseat
  | NextRound
  | Retime
  | AskIn
  | Admit
  | EndWait
  | Roll
  | Score
  | Hold
  | Throw
  | Enter
  | TakeBack
  | Captain
  | Call
  | Collect;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ToClient".
 */
export type ToClient =
  Welcome | Events | Permissions | Said | Held | Digest | Changes | BoardChanged | Salted | Pong | Status | Error;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AnyEvent".
 */
export type AnyEvent =
  | Joined
  | Updated
  | Left
  | Locked
  | PictureSet
  | HostAway
  | HostAsked
  | Sealed
  | Reopened
  | Started
  | Abandoned
  | SeasonBegan
  | Paused
  | Resumed
  | TurnBegan
  | Seated
  | Unseated
  | TableEnded
  | Finished
  | Collected
  | Configured
  | Dealt
  | Retimed
  | RoundBegan
  | RoundEnded
  | Rolled
  | Scored
  | Hinted
  | Thrown
  | LapBegan
  | Awarded
  | Led
  | Called
  | TakenBack;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AnyTable".
 */
export type AnyTable = FiveDiceTable | Bowl;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Settings".
 */
export type Settings = FiveDiceSettings | MooncakeSettings;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Code".
 */
export type Code =
  | "bad_message"
  | "bad_picture"
  | "bad_settings"
  | "bad_sheet"
  | "blank_name"
  | "cannot_move"
  | "illegal"
  | "internal"
  | "last_host"
  | "locked"
  | "long_name"
  | "muted"
  | "newer_format"
  | "no_game"
  | "no_hello"
  | "no_hints"
  | "no_player"
  | "no_room"
  | "no_table"
  | "not_found"
  | "not_host"
  | "not_listed"
  | "not_seated"
  | "not_your_turn"
  | "password"
  | "paused"
  | "removed"
  | "room_full"
  | "seat_taken"
  | "server_full"
  | "stale"
  | "too_fast"
  | "too_few_players"
  | "too_large"
  | "too_many_games"
  | "too_many_spectators"
  | "unavailable"
  | "wrong_phase";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Level".
 */
export type Level = "easy" | "hard" | "normal" | "perfect";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Phase".
 */
export type Phase = "finished" | "lobby" | "playing";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hand".
 */
export type Hand = "bot" | "host" | "player" | "stand_in";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rules".
 */
export type Rules = "philippine" | "xiamen";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stage".
 */
export type Stage = "last_lap" | "leave" | "over" | "play" | "share" | "throw_off" | "winner_take_all";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Contest".
 */
export type Contest = "final" | "heat" | "prizes";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Decider".
 */
export type Decider = "face" | "pairs" | "rank" | "shape" | "sum" | "tie" | "triples";

export interface Protocol {}
/**
 * The first frame, always answered by a welcome. With a name, a token that has no seat sits down.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  type: "hello";
  token: string;
  name?: string | null;
  card?: number | null;
  overview?: boolean;
  changes?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ping".
 */
export interface Ping {
  type: "ping";
  at?: number | null;
  resent?: boolean;
}
/**
 * At a party, look at a table (null: your own, or the final) and get overviews or not.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Watch".
 */
export interface Watch {
  type: "watch";
  table?: number | null;
  overview?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Whether this socket's page is out of sight, so that its player needs a notice. At first it is not.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Visibility".
 */
export interface Visibility {
  type: "visibility";
  hidden: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Take a seat, or one more on this device. A host may add a `hosted` seat, which has no device.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Sit".
 */
export interface Sit {
  type: "sit";
  name: string;
  id: string;
  card?: number | null;
  hosted?: boolean;
  ask?: boolean;
  number?: string;
  entry?: number | null;
  at?: number | null;
  resent?: boolean;
}
/**
 * In a small room's lobby, give an `expected` seat to each name that has none.
 *
 * Those listed then play in this order, after anyone who is not listed.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatAll".
 */
export interface SeatAll {
  type: "seat_all";
  /**
   * @maxItems 200
   */
  names: string[];
  at?: number | null;
  resent?: boolean;
}
/**
 * In a small room's lobby, move a player to this place in the order of play.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Place".
 */
export interface Place {
  type: "place";
  player: number;
  place: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * In a small room, take a seat off its device. It goes to that of another player, by id, or is hosted.
 *
 * With "own" it is `expected`, and with "none" it is not.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SetDevice".
 */
export interface SetDevice {
  type: "set_device";
  player: number;
  device: number | ("none" | "own");
  at?: number | null;
  resent?: boolean;
}
/**
 * Give up your own seat or, as host, put a device out for good. In a game, bots take the seats.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Remove".
 */
export interface Remove {
  type: "remove";
  player: number;
  only?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rename".
 */
export interface Rename {
  type: "rename";
  player: number;
  name: string;
  fix?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Advice to the host, for all of this device's seats. It does not gate the start.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ready".
 */
export interface Ready {
  type: "ready";
  ready: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Mix your own randomness into the dice of the game whose seed has this hash. The first one counts.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Salt".
 */
export interface Salt {
  type: "salt";
  seed_hash: string;
  salt: string;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Start".
 */
export interface Start {
  type: "start";
  game?: number | null;
  bots?: number | null;
  rehearsal?: boolean;
  /**
   * @maxItems 5000
   */
  sit_out?: number[];
  at?: number | null;
  resent?: boolean;
}
/**
 * End this game with no result, and go back to the lobby.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Abandon".
 */
export interface Abandon {
  type: "abandon";
  game: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * After a game, go back to the lobby, where the settings can be changed.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reopen".
 */
export interface Reopen {
  type: "reopen";
  at?: number | null;
  resent?: boolean;
}
/**
 * Games that finish from now on count towards this season: the view's `season` + 1.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewSeason".
 */
export interface NewSeason {
  type: "new_season";
  season: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Pause".
 */
export interface Pause {
  type: "pause";
  paused: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Lock".
 */
export interface Lock {
  type: "lock";
  locked: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Hand the turn at this step to a stand-in, who plays until its player is back.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Nudge".
 */
export interface Nudge {
  type: "nudge";
  step: number;
  player?: number | null;
  at?: number | null;
  resent?: boolean;
}
/**
 * Take this device's seats back from their stand-ins and, as host, the room from its heir.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Back".
 */
export interface Back {
  type: "back";
  at?: number | null;
  resent?: boolean;
}
/**
 * From the bench, take a bot's seat as it stands.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TakeOver".
 */
export interface TakeOver {
  type: "take_over";
  player: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Ask the host for a seat whose token is lost, or that has no device.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Claim".
 */
export interface Claim {
  type: "claim";
  player: number;
  withdraw?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Approve".
 */
export interface Approve {
  type: "approve";
  player: number;
  pin: string;
  approved?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Make a player's device a host, or no longer one. With `resign`, the sender passes the role on.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Appoint".
 */
export interface Appoint {
  type: "appoint";
  player: number;
  host?: boolean;
  resign?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * In a small room, act as host until a host is back: at once if all are away, or else if none answers.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Inherit".
 */
export interface Inherit {
  type: "inherit";
  at?: number | null;
  resent?: boolean;
}
/**
 * Mute the player's device, with every seat that it holds or will hold.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Mute".
 */
export interface Mute {
  type: "mute";
  player: number;
  muted: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * With the key from a helper's link, let this device look up guests' codes and send `collect`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Assist".
 */
export interface Assist {
  type: "assist";
  key: string;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Delete".
 */
export interface Delete {
  type: "delete";
  at?: number | null;
  resent?: boolean;
}
/**
 * Chat to your table. A party's host speaks to the whole room.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Say".
 */
export interface Say {
  type: "say";
  id: string;
  text: string;
  reaction?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Replace the settings, in the lobby. The game, and whether it is a party or local, stay.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Configure".
 */
export interface Configure {
  type: "configure";
  settings: FiveDiceSettings | MooncakeSettings;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FiveDiceSettings".
 */
export interface FiveDiceSettings {
  game: "five_dice";
  seats: number;
  title: string;
  listed: boolean;
  local: boolean;
  keep: boolean;
  fill_bots: boolean;
  turn_seconds: number | null;
  /**
   * @maxItems 6
   */
  levels: ("easy" | "hard" | "normal" | "perfect")[];
  hints: boolean;
  pace: "own" | "together" | "turns";
  same_dice: boolean;
  stand_ins: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MooncakeSettings".
 */
export interface MooncakeSettings {
  game: "mooncake";
  seats: number;
  title: string;
  listed: boolean;
  local: boolean;
  keep: boolean;
  fill_bots: boolean;
  turn_seconds: number | null;
  prizes: Prize[] | null;
  currency: string;
  rules: "philippine" | "xiamen";
  tier_names: "chinese" | "hokkien" | "pinyin" | "plain";
  fill_to: number | null;
  steals: boolean;
  out_of_bowl: number;
  ultimate: "everything" | "off" | "unclaimed";
  last_lap: boolean | null;
  limit_laps: number;
  limit_minutes: number | null;
  ending: "leave" | "share" | "winner_take_all";
  real_dice: boolean;
  table_size: number | null;
  tables: number | null;
  extra_seats: boolean;
  playoffs: "banquet" | "heats";
  split_prizes: boolean;
  /**
   * @maxItems 250
   */
  final_prizes: Prize[];
  heat_throws: number;
  advance: number;
  break_seconds: number;
  slot_minutes: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Prize".
 */
export interface Prize {
  tier: number;
  name: string;
  count: number;
  rank?: (9 | 10) | null;
  value?: number | null;
}
/**
 * Change the settings that are named, in the lobby. `keep` alone can be turned on at any time.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Amend".
 */
export interface Amend {
  type: "amend";
  changes: {
    [k: string]: unknown;
  };
  at?: number | null;
  resent?: boolean;
}
/**
 * Move a guest to a first-round table, before the start or while both tables are in play.
 *
 * Before the start, guests may also move their own seats.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reseat".
 */
export interface Reseat {
  type: "reseat";
  player: number;
  table: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Skip the break before this round.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NextRound".
 */
export interface NextRound {
  type: "next_round";
  round: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Add or cut time during play, by giving the whole slot a new length.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Retime".
 */
export interface Retime {
  type: "retime";
  minutes: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Ask a host for a seat under this name, or (null) withdraw the request.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AskIn".
 */
export interface AskIn {
  type: "ask_in";
  name: string | null;
  card?: number | null;
  at?: number | null;
  resent?: boolean;
}
/**
 * Answer a walk-in. They may be seated as an `entry` of the list, which must then have this `name`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Admit".
 */
export interface Admit {
  type: "admit";
  id: string;
  approved?: boolean;
  entry?: number | null;
  name?: string;
  at?: number | null;
  resent?: boolean;
}
/**
 * Have stand-ins finish every open card of this game.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "EndWait".
 */
export interface EndWait {
  type: "end_wait";
  game: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Roll".
 */
export interface Roll {
  type: "roll";
  step: number;
  /**
   * @maxItems 5
   */
  hold?: number[];
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Score".
 */
export interface Score {
  type: "score";
  step: number;
  box: string;
  at?: number | null;
  resent?: boolean;
}
/**
 * Show the table which dice you mean to keep. It binds nobody.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hold".
 */
export interface Hold {
  type: "hold";
  step: number;
  /**
   * @maxItems 5
   */
  hold: number[];
  at?: number | null;
  resent?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Throw".
 */
export interface Throw {
  type: "throw";
  step: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * A throw made in a real bowl: its six faces, or that a die went `out`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Enter".
 */
export interface Enter {
  type: "enter";
  step: number;
  dice?: number[] | null;
  out?: boolean;
  ask?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Undo the entered throw that led to this step, which is the one now open.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TakeBack".
 */
export interface TakeBack {
  type: "take_back";
  step: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Let a player enter and take back the throws of the table where they sit, or no longer.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Captain".
 */
export interface Captain {
  type: "captain";
  player: number;
  captain?: boolean;
  at?: number | null;
  resent?: boolean;
}
/**
 * Have the ending follow this lap, at one table or (null) at all that play for prizes.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Call".
 */
export interface Call {
  type: "call";
  table?: number | null;
  at?: number | null;
  resent?: boolean;
}
/**
 * Tick a person off a game's hand-out list.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Collect".
 */
export interface Collect {
  type: "collect";
  game: number;
  player: number;
  collected: boolean;
  id?: string | null;
  at?: number | null;
  resent?: boolean;
}
/**
 * A fresh view: after hello or watch, and whenever your seats, role, table or round change.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Welcome".
 */
export interface Welcome {
  type: "welcome";
  you: number[];
  benched: number[];
  host: boolean;
  seq: number;
  room: View;
  claims: SeatClaim[];
  standings: Standing[];
  notes: (Said | Held)[];
  now: number;
  build: string;
  may: May | null;
  shared: number[][];
  walk_ins: WalkIn[];
}
/**
 * A room as one socket sees it. A party's guest sees one table's players; a host sees all.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "View".
 */
export interface View {
  code: string;
  game: string;
  phase: "finished" | "lobby" | "playing";
  settings: FiveDiceSettings | MooncakeSettings;
  games: number;
  players: Player[];
  bench: Player[];
  turn: Turn | null;
  table: (FiveDiceTable | Bowl) | null;
  winners: number[];
  locked: boolean;
  paused: boolean;
  host_away: boolean;
  seed_hash: string;
  party: Summary | null;
  rehearsal: boolean;
  void: number[];
  inheritance: Inheritance | null;
  season: number;
  board: Board | null;
  pictures: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Player".
 */
export interface Player {
  id: number;
  name: string;
  bot: ("easy" | "hard" | "normal" | "perfect") | null;
  host: boolean;
  hosted: boolean;
  benched: boolean;
  ready: boolean;
  away: boolean;
  idle: boolean;
  muted: boolean;
  card: number | null;
  gone: boolean;
  name_fixed: boolean;
  acting: boolean;
  member: number | null;
  place: number | null;
  expected: boolean;
  shares: number | null;
  captain: boolean;
  avatar: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Turn".
 */
export interface Turn {
  player: number;
  step: number;
  since: number;
  dice: number[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FiveDiceTable".
 */
export interface FiveDiceTable {
  kind: "five_dice";
  id: number;
  order: number[];
  turn: Turn | null;
  rolls: number;
  cards: {
    [k: string]: Card;
  };
  rolls_made: number;
  held: number[];
  options: {
    [k: string]: number;
  };
  joker: ("lower" | "upper" | "zero") | null;
  bonus: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Card".
 */
export interface Card {
  boxes: {
    [k: string]: number;
  };
  upper: number;
  upper_bonus: number;
  yacht_bonus: number;
  total: number;
  hinted: boolean;
  stand_in: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Bowl".
 */
export interface Bowl {
  kind: "mooncake";
  id: number;
  order: number[];
  turn: Turn | null;
  rolls: number;
  round: number;
  number: number;
  contest: "final" | "heat" | "prizes";
  last: boolean;
  laps: number;
  places: number;
  ends_at: number | null;
  grand: Prize[];
  stock: Prize[];
  left: number[];
  won: {
    [k: string]: number[];
  };
  holder: number | null;
  leader: Mark | null;
  stage: "last_lap" | "leave" | "over" | "play" | "share" | "throw_off" | "winner_take_all";
  lap: number;
  queue: number[];
  waiting: number[];
  called: boolean;
  best: {
    [k: string]: Mark;
  };
  latest: {
    [k: string]: Mark;
  };
  showdown: {
    [k: string]: Mark;
  };
  sharing: {
    [k: string]: Mark;
  };
  through: number[];
  thrown: Thrown | null;
  ranking: number[];
  can_take_back: boolean;
}
/**
 * A throw that others are measured against.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Mark".
 */
export interface Mark {
  player: number;
  dice: number[];
  rank: number;
  strength: number;
  golden: boolean;
  number: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Thrown".
 */
export interface Thrown {
  type: "thrown";
  table: number;
  player: number;
  dice: number[];
  rank: number;
  strength: number;
  golden: boolean;
  number: number;
  match: number[];
  tier: number | null;
  versus: Versus | null;
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
  entered: boolean;
}
/**
 * How a throw compares with the one to beat, and which comparison settled it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Versus".
 */
export interface Versus {
  mark: Mark;
  outcome: "beats" | "loses" | "ties";
  decider: "face" | "pairs" | "rank" | "shape" | "sum" | "tie" | "triples";
}
/**
 * The party at a glance. Its size does not grow with the party.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Summary".
 */
export interface Summary {
  guests: number;
  round: number;
  final: boolean;
  tables: number;
  ended: number;
  next_at: number | null;
  best: Feat | null;
  podium: Named[];
  unkept_cards: number[];
  people: number;
  guest_list: ListSummary | null;
  slot: Slot | null;
}
/**
 * A throw that took or raised a table's lead.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Feat".
 */
export interface Feat {
  id: number;
  name: string;
  round: number;
  table: number;
  mark: Mark;
  stolen_from: string | null;
  robbed: number | null;
  bot: boolean;
  robbed_bot: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Named".
 */
export interface Named {
  id: number;
  name: string;
  bot: boolean;
}
/**
 * What anyone may know of the list.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListSummary".
 */
export interface ListSummary {
  version: number;
  size: number;
  arrived: number;
  numbers: boolean;
}
/**
 * The time that a party has.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Slot".
 */
export interface Slot {
  minutes: number;
  ends_at: number;
  paused_at: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Inheritance".
 */
export interface Inheritance {
  player: number;
  at: number;
}
/**
 * With same dice, all of it stops at the last round that you have played yourself.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Board".
 */
export interface Board {
  players: number;
  round: number;
  ends_at: number | null;
  awaited: Named[];
  awaited_count: number;
  wait_ended: boolean;
  rows: Row[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Row".
 */
export interface Row {
  player: Named;
  place: number;
  total: number;
  done: number;
  progress: FiveDiceProgress;
  since: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FiveDiceProgress".
 */
export interface FiveDiceProgress {
  kind: "five_dice";
  written: Written[];
  card: Card | null;
  dice: number[];
  held: number[];
  rolls_made: number;
}
/**
 * One round of one card.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Written".
 */
export interface Written {
  box: string;
  points: number;
  total: number;
  dice: number[];
  by: "bot" | "host" | "player" | "stand_in";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatClaim".
 */
export interface SeatClaim {
  player: number;
  pin: string;
}
/**
 * How far one of your own seats has got, and all that it has won.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Standing".
 */
export interface Standing {
  player: number;
  round: number;
  status: "champion" | "out" | "playing" | "through";
  prizes: Prize[];
  elsewhere: Prize[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Said".
 */
export interface Said {
  type: "said";
  id: string;
  table: number | null;
  player: number | null;
  name: string;
  text: string;
  reaction: boolean;
  at: number;
  author: string;
  game: number | null;
}
/**
 * Tentative holds. They lapse with their step.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Held".
 */
export interface Held {
  type: "held";
  table: number;
  step: number;
  hold: number[];
}
/**
 * What this device may do now, where that takes more than being a host or a player.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "May".
 */
export interface May {
  start: boolean;
  pause: boolean;
  take_over: boolean;
  add_seat: boolean;
  no_seat:
    | (
        | "bad_message"
        | "bad_picture"
        | "bad_settings"
        | "bad_sheet"
        | "blank_name"
        | "cannot_move"
        | "illegal"
        | "internal"
        | "last_host"
        | "locked"
        | "long_name"
        | "muted"
        | "newer_format"
        | "no_game"
        | "no_hello"
        | "no_hints"
        | "no_player"
        | "no_room"
        | "no_table"
        | "not_found"
        | "not_host"
        | "not_listed"
        | "not_seated"
        | "not_your_turn"
        | "password"
        | "paused"
        | "removed"
        | "room_full"
        | "seat_taken"
        | "server_full"
        | "stale"
        | "too_fast"
        | "too_few_players"
        | "too_large"
        | "too_many_games"
        | "too_many_spectators"
        | "unavailable"
        | "wrong_phase"
      )
    | null;
  at_tables: {
    [k: string]: number[];
  };
  nudge_after: number | null;
  approve: boolean;
  inherit: boolean;
  end_wait: boolean;
  own_room: boolean;
  collect: boolean;
}
/**
 * Someone whom the list would not let in, and who has asked a host.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "WalkIn".
 */
export interface WalkIn {
  id: string;
  name: string;
  pin: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Events".
 */
export interface Events {
  type: "events";
  seq: number;
  events: (
    | Joined
    | Updated
    | Left
    | Locked
    | PictureSet
    | HostAway
    | HostAsked
    | Sealed
    | Reopened
    | Started
    | Abandoned
    | SeasonBegan
    | Paused
    | Resumed
    | TurnBegan
    | Seated
    | Unseated
    | TableEnded
    | Finished
    | Collected
    | Configured
    | Dealt
    | Retimed
    | RoundBegan
    | RoundEnded
    | Rolled
    | Scored
    | Hinted
    | Thrown
    | LapBegan
    | Awarded
    | Led
    | Called
    | TakenBack
  )[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Joined".
 */
export interface Joined {
  type: "joined";
  player: Player;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Updated".
 */
export interface Updated {
  type: "updated";
  player: Player;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Left".
 */
export interface Left {
  type: "left";
  player: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Locked".
 */
export interface Locked {
  type: "locked";
  locked: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PictureSet".
 */
export interface PictureSet {
  type: "picture_set";
  slot: string;
  version: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HostAway".
 */
export interface HostAway {
  type: "host_away";
  away: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HostAsked".
 */
export interface HostAsked {
  type: "host_asked";
  inheritance: Inheritance | null;
}
/**
 * The SHA-256 of the next game's seed.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Sealed".
 */
export interface Sealed {
  type: "sealed";
  seed_hash: string;
}
/**
 * Back in the lobby: no table, turn, winners or pause.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reopened".
 */
export interface Reopened {
  type: "reopened";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Started".
 */
export interface Started {
  type: "started";
  game: number;
  at: number;
  rehearsal: boolean;
}
/**
 * The game has no result. `reopened` follows.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Abandoned".
 */
export interface Abandoned {
  type: "abandoned";
  game: number;
  seed: string;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeasonBegan".
 */
export interface SeasonBegan {
  type: "season_began";
  season: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Paused".
 */
export interface Paused {
  type: "paused";
  at: number;
}
/**
 * After a pause, or a time with nobody connected: turns count from `at`, deadlines move by `gap`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Resumed".
 */
export interface Resumed {
  type: "resumed";
  at: number;
  gap: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurnBegan".
 */
export interface TurnBegan {
  type: "turn";
  table: number;
  player: number;
  step: number;
  at: number;
}
/**
 * A latecomer, or someone the host moved, joins a table. At a bowl, they wait for the next lap.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Seated".
 */
export interface Seated {
  type: "seated";
  table: number;
  player: number;
  at: number;
}
/**
 * A player leaves a table, and keeps what they won. A bowl forgets their place, throws and lead.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Unseated".
 */
export interface Unseated {
  type: "unseated";
  table: number;
  player: number;
  at: number;
}
/**
 * The table has no more turns. Those who are `through` go on to the next round.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TableEnded".
 */
export interface TableEnded {
  type: "table_ended";
  table: number;
  ranking: number[];
  through: number[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Finished".
 */
export interface Finished {
  type: "finished";
  winners: number[];
  seed: string;
  at: number;
}
/**
 * A person is ticked off a game's hand-out list, or no longer is.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Collected".
 */
export interface Collected {
  type: "collected";
  game: number;
  player: number;
  collected: boolean;
  at: number;
  id: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Configured".
 */
export interface Configured {
  type: "configured";
  settings: FiveDiceSettings | MooncakeSettings;
}
/**
 * A new table, before its first turn.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Dealt".
 */
export interface Dealt {
  type: "dealt";
  table: number;
  state: FiveDiceTable | Bowl;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Retimed".
 */
export interface Retimed {
  type: "retimed";
  minutes: number;
  shift: number;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoundBegan".
 */
export interface RoundBegan {
  type: "round";
  round: number;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoundEnded".
 */
export interface RoundEnded {
  type: "round_ended";
  next_at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rolled".
 */
export interface Rolled {
  type: "rolled";
  table: number;
  player: number;
  dice: number[];
  held: number[];
  options: {
    [k: string]: number;
  };
  joker: ("lower" | "upper" | "zero") | null;
  step: number;
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
  bonus: number;
}
/**
 * A box filled, and the card's sums after it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Scored".
 */
export interface Scored {
  type: "scored";
  table: number;
  player: number;
  box: string;
  points: number;
  upper: number;
  upper_bonus: number;
  yacht_bonus: number;
  total: number;
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hinted".
 */
export interface Hinted {
  type: "hinted";
  table: number;
  player: number;
}
/**
 * Those who were waiting join `order`, and the showdown's throws are cleared.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LapBegan".
 */
export interface LapBegan {
  type: "lap";
  table: number;
  lap: number;
  stage: "last_lap" | "leave" | "over" | "play" | "share" | "throw_off" | "winner_take_all";
  order: number[];
  queue: number[];
  through: number[];
  ends_at: number | null;
}
/**
 * One prize, from the shelf or `taken_from` a player. Tier 1 is the Grand Prize and has no line.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Awarded".
 */
export interface Awarded {
  type: "awarded";
  table: number;
  player: number;
  tier: number;
  line: number | null;
  taken_from: number | null;
  why: "fell_back" | "final" | "forfeit" | "leave" | "share" | "steal" | "throw" | "ultimate" | "winner_take_all";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Led".
 */
export interface Led {
  type: "led";
  table: number;
  leader: Mark;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Called".
 */
export interface Called {
  type: "called";
  table: number;
  at: number;
}
/**
 * `thrown` no longer counts. `state` replaces the bowl, and the thrower's `turn` follows.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TakenBack".
 */
export interface TakenBack {
  type: "taken_back";
  table: number;
  thrown: Thrown;
  state: Bowl;
  at: number;
}
/**
 * Replaces the welcome's `may`. It follows the events that changed it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Permissions".
 */
export interface Permissions {
  type: "permissions";
  may: May;
}
/**
 * A party's news, coalesced. `summary` replaces the view's `party`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Digest".
 */
export interface Digest {
  type: "digest";
  summary: Summary;
  overview: Overview | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Overview".
 */
export interface Overview {
  tables: TableProgress[];
  feats: Feat[];
  stock: Stocked[];
  left: number[];
  wins: Win[];
  forecast: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TableProgress".
 */
export interface TableProgress {
  id: number;
  round: number;
  number: number;
  contest: "final" | "heat" | "prizes";
  stage: "last_lap" | "leave" | "over" | "play" | "share" | "throw_off" | "winner_take_all";
  players: number[];
  progress: number;
  left: number;
  called: boolean;
  turn: Named | null;
  step: number | null;
  since: number | null;
  leader: Named | null;
  mark: Mark | null;
  through: Named[];
}
/**
 * An item, counted over all the tables of a round.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stocked".
 */
export interface Stocked {
  tier: number;
  name: string;
  count: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Win".
 */
export interface Win {
  player: Named;
  table: number;
  tier: number;
  name: string;
  nth: number;
}
/**
 * In place of a digest, for a socket that asked: what differs from the overview that it has.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Changes".
 */
export interface Changes {
  type: "changes";
  summary: Summary;
  tables: {}[];
  overview: {};
}
/**
 * Replaces the view's `board`. In a crowd it comes at most once a second.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "BoardChanged".
 */
export interface BoardChanged {
  type: "board";
  board: Board;
}
/**
 * Answers `salt`: the one salt of this token that is mixed into that game's dice.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Salted".
 */
export interface Salted {
  type: "salted";
  seed_hash: string;
  salt: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Pong".
 */
export interface Pong {
  type: "pong";
  now: number;
}
/**
 * The store went down or came back. Once it is back, send again what got `unavailable`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Status".
 */
export interface Status {
  type: "status";
  available: boolean;
}
/**
 * A refusal. If the socket then closes with 4000, connecting again will not help.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Error".
 */
export interface Error {
  type: "error";
  code:
    | "bad_message"
    | "bad_picture"
    | "bad_settings"
    | "bad_sheet"
    | "blank_name"
    | "cannot_move"
    | "illegal"
    | "internal"
    | "last_host"
    | "locked"
    | "long_name"
    | "muted"
    | "newer_format"
    | "no_game"
    | "no_hello"
    | "no_hints"
    | "no_player"
    | "no_room"
    | "no_table"
    | "not_found"
    | "not_host"
    | "not_listed"
    | "not_seated"
    | "not_your_turn"
    | "password"
    | "paused"
    | "removed"
    | "room_full"
    | "seat_taken"
    | "server_full"
    | "stale"
    | "too_fast"
    | "too_few_players"
    | "too_large"
    | "too_many_games"
    | "too_many_spectators"
    | "unavailable"
    | "wrong_phase";
  message: string;
  reason:
    | (
        | "acting_host"
        | "bad_count"
        | "bad_table"
        | "bad_tier"
        | "blank_or_above"
        | "broken_link"
        | "captain_device"
        | "chat_needs_table"
        | "count_or_amount"
        | "count_too_large"
        | "damaged_text"
        | "damaged_workbook"
        | "device_full"
        | "each_or_all"
        | "entry_taken"
        | "extra_comma"
        | "fewer_seats_than_people"
        | "file_too_large"
        | "final_prizes"
        | "formula_error"
        | "helper_link"
        | "host_keeps_seat"
        | "is_document"
        | "is_picture"
        | "just_reminded"
        | "kind_of_game"
        | "list_changed"
        | "listed_twice"
        | "local_listed"
        | "long_item_name"
        | "marks_or_tiers"
        | "merged_count"
        | "missing_name"
        | "missing_tier"
        | "name_fixed"
        | "namesake"
        | "no_extra_seats"
        | "no_guests"
        | "no_name_column"
        | "no_prizes"
        | "no_real_dice"
        | "no_such_code"
        | "no_tier_column"
        | "nobody_seated"
        | "not_a_spreadsheet"
        | "not_awaited"
        | "not_captain"
        | "nothing_to_share"
        | "number_or_table"
        | "old_excel"
        | "one_seat_each"
        | "open_quote"
        | "other_format"
        | "party_players"
        | "party_prizes"
        | "party_seats"
        | "played_already"
        | "prize_lines"
        | "push_service"
        | "repeated_number"
        | "same_dice_pace"
        | "shared_count"
        | "shortened_number"
        | "standing_rooms"
        | "stored_too_much"
        | "superseded"
        | "svg"
        | "table_closed"
        | "table_needs_player"
        | "table_prizes"
        | "throw_stands"
        | "tier_or_count"
        | "too_few_for_tables"
        | "too_many_advance"
        | "too_many_cards"
        | "too_many_columns"
        | "too_many_for_tables"
        | "too_many_guests"
        | "too_many_items"
        | "too_many_names"
        | "too_many_pictures"
        | "too_many_pixels"
        | "too_many_prizes"
        | "too_many_rows"
        | "too_many_seats"
        | "too_many_tries"
        | "too_soon"
        | "two_count_columns"
        | "two_counts"
        | "two_item_columns"
        | "two_tier_columns"
        | "two_tiers"
        | "two_top_tiers"
        | "unclear_column"
        | "unclear_line"
        | "unknown_encoding"
        | "which_names"
        | "workbook_too_large"
        | "would_end"
      )
    | null;
  params: {
    [k: string]: number | string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Refusal".
 */
export interface Refusal {
  code:
    | "bad_message"
    | "bad_picture"
    | "bad_settings"
    | "bad_sheet"
    | "blank_name"
    | "cannot_move"
    | "illegal"
    | "internal"
    | "last_host"
    | "locked"
    | "long_name"
    | "muted"
    | "newer_format"
    | "no_game"
    | "no_hello"
    | "no_hints"
    | "no_player"
    | "no_room"
    | "no_table"
    | "not_found"
    | "not_host"
    | "not_listed"
    | "not_seated"
    | "not_your_turn"
    | "password"
    | "paused"
    | "removed"
    | "room_full"
    | "seat_taken"
    | "server_full"
    | "stale"
    | "too_fast"
    | "too_few_players"
    | "too_large"
    | "too_many_games"
    | "too_many_spectators"
    | "unavailable"
    | "wrong_phase";
  message: string;
  reason:
    | (
        | "acting_host"
        | "bad_count"
        | "bad_table"
        | "bad_tier"
        | "blank_or_above"
        | "broken_link"
        | "captain_device"
        | "chat_needs_table"
        | "count_or_amount"
        | "count_too_large"
        | "damaged_text"
        | "damaged_workbook"
        | "device_full"
        | "each_or_all"
        | "entry_taken"
        | "extra_comma"
        | "fewer_seats_than_people"
        | "file_too_large"
        | "final_prizes"
        | "formula_error"
        | "helper_link"
        | "host_keeps_seat"
        | "is_document"
        | "is_picture"
        | "just_reminded"
        | "kind_of_game"
        | "list_changed"
        | "listed_twice"
        | "local_listed"
        | "long_item_name"
        | "marks_or_tiers"
        | "merged_count"
        | "missing_name"
        | "missing_tier"
        | "name_fixed"
        | "namesake"
        | "no_extra_seats"
        | "no_guests"
        | "no_name_column"
        | "no_prizes"
        | "no_real_dice"
        | "no_such_code"
        | "no_tier_column"
        | "nobody_seated"
        | "not_a_spreadsheet"
        | "not_awaited"
        | "not_captain"
        | "nothing_to_share"
        | "number_or_table"
        | "old_excel"
        | "one_seat_each"
        | "open_quote"
        | "other_format"
        | "party_players"
        | "party_prizes"
        | "party_seats"
        | "played_already"
        | "prize_lines"
        | "push_service"
        | "repeated_number"
        | "same_dice_pace"
        | "shared_count"
        | "shortened_number"
        | "standing_rooms"
        | "stored_too_much"
        | "superseded"
        | "svg"
        | "table_closed"
        | "table_needs_player"
        | "table_prizes"
        | "throw_stands"
        | "tier_or_count"
        | "too_few_for_tables"
        | "too_many_advance"
        | "too_many_cards"
        | "too_many_columns"
        | "too_many_for_tables"
        | "too_many_guests"
        | "too_many_items"
        | "too_many_names"
        | "too_many_pictures"
        | "too_many_pixels"
        | "too_many_prizes"
        | "too_many_rows"
        | "too_many_seats"
        | "too_many_tries"
        | "too_soon"
        | "two_count_columns"
        | "two_counts"
        | "two_item_columns"
        | "two_tier_columns"
        | "two_tiers"
        | "two_top_tiers"
        | "unclear_column"
        | "unclear_line"
        | "unknown_encoding"
        | "which_names"
        | "workbook_too_large"
        | "would_end"
      )
    | null;
  params: {
    [k: string]: number | string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Created".
 */
export interface Created {
  code: string;
  token: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OpenTable".
 */
export interface OpenTable {
  code: string;
  game: string;
  host: string;
  players: number;
  seats: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hall".
 */
export interface Hall {
  tables: OpenTable[];
  password: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Network".
 */
export interface Network {
  name: string;
  root: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Invite".
 */
export interface Invite {
  url: string;
  qr: string | null;
  networks: Network[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PrizeSheet".
 */
export interface PrizeSheet {
  prizes: Prize[];
  warnings: string[];
  warning_details: SheetWarning[];
  currency: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetWarning".
 */
export interface SheetWarning {
  code:
    | "assumed_count"
    | "bad_value"
    | "guessed_count_column"
    | "guessed_encoding"
    | "guessed_item_column"
    | "guessed_tier_column"
    | "hidden_row"
    | "left_out"
    | "mixed_currencies"
    | "no_count_column"
    | "no_grand_prize"
    | "no_item_column"
    | "other_sheet"
    | "repeated_item"
    | "several_grand_prizes"
    | "skipped_line"
    | "skipped_repeat"
    | "skipped_row"
    | "skipped_total"
    | "skipped_zero"
    | "thousands_separator"
    | "unnamed_item"
    | "unused_column"
    | "unused_sheet";
  message: string;
  params: {
    [k: string]: number | string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GuestSheet".
 */
export interface GuestSheet {
  guests: GuestEntry[];
  warnings: string[];
  warning_details: SheetWarning[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GuestEntry".
 */
export interface GuestEntry {
  name: string;
  number?: string;
  department?: string;
  table?: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PrizePreview".
 */
export interface PrizePreview {
  preview: SheetPreview;
  prizes: Prize[] | null;
  currency: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetPreview".
 */
export interface SheetPreview {
  sheets: string[];
  sheet: string | null;
  columns: SheetColumn[];
  lines: SheetLine[];
  notes: SheetNote[];
  problem: SheetProblem | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetColumn".
 */
export interface SheetColumn {
  index: number;
  label: string;
  samples: string[];
  role:
    | ("count" | "department" | "item" | "name" | "number" | "surname" | "table" | "tier" | "total_value" | "value")
    | null;
}
/**
 * A line of the source, or one part of a line that lists several things.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetLine".
 */
export interface SheetLine {
  id: string;
  row: number;
  text: string;
  state: "heading" | "problem" | "read" | "skipped" | "waiting";
  fields: {
    [k: string]: string;
  };
  notes: SheetNote[];
  problem: SheetProblem | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetNote".
 */
export interface SheetNote {
  code:
    | "assumed_count"
    | "bad_value"
    | "guessed_count_column"
    | "guessed_encoding"
    | "guessed_item_column"
    | "guessed_tier_column"
    | "hidden_row"
    | "left_out"
    | "mixed_currencies"
    | "no_count_column"
    | "no_grand_prize"
    | "no_item_column"
    | "other_sheet"
    | "repeated_item"
    | "several_grand_prizes"
    | "skipped_line"
    | "skipped_repeat"
    | "skipped_row"
    | "skipped_total"
    | "skipped_zero"
    | "thousands_separator"
    | "unnamed_item"
    | "unused_column"
    | "unused_sheet";
  params: {
    [k: string]: number | string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetProblem".
 */
export interface SheetProblem {
  reason:
    | "bad_count"
    | "bad_table"
    | "bad_tier"
    | "blank_or_above"
    | "count_or_amount"
    | "count_too_large"
    | "damaged_text"
    | "damaged_workbook"
    | "each_or_all"
    | "extra_comma"
    | "file_too_large"
    | "formula_error"
    | "is_document"
    | "is_picture"
    | "long_item_name"
    | "marks_or_tiers"
    | "merged_count"
    | "missing_name"
    | "missing_tier"
    | "no_guests"
    | "no_name_column"
    | "no_prizes"
    | "no_tier_column"
    | "not_a_spreadsheet"
    | "number_or_table"
    | "old_excel"
    | "open_quote"
    | "other_format"
    | "repeated_number"
    | "shared_count"
    | "shortened_number"
    | "tier_or_count"
    | "too_many_columns"
    | "too_many_guests"
    | "too_many_items"
    | "too_many_prizes"
    | "too_many_rows"
    | "two_count_columns"
    | "two_counts"
    | "two_item_columns"
    | "two_tier_columns"
    | "two_tiers"
    | "two_top_tiers"
    | "unclear_column"
    | "unclear_line"
    | "unknown_encoding"
    | "which_names"
    | "workbook_too_large";
  params: {
    [k: string]: number | string;
  };
  choices: SheetChoice[];
}
/**
 * One of the readings of something, and the answers to add in order to take it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetChoice".
 */
export interface SheetChoice {
  code:
    | "all_names"
    | "amounts"
    | "as_above"
    | "blank"
    | "column"
    | "counts"
    | "each"
    | "in_name"
    | "marks"
    | "no_table"
    | "one_tier"
    | "role"
    | "surname_first"
    | "tier"
    | "tiers_down";
  params: {
    [k: string]: number | string;
  };
  answers: SheetAnswers;
}
/**
 * What the host has said about a list.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SheetAnswers".
 */
export interface SheetAnswers {
  sheet?: string | null;
  columns?: {
    [k: string]:
      | "count"
      | "department"
      | "item"
      | "name"
      | "number"
      | "surname"
      | "table"
      | "tier"
      | "total_value"
      | "value"
      | null;
  };
  lines?: {
    [k: string]: {
      [k: string]: string;
    } | null;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GuestPreview".
 */
export interface GuestPreview {
  preview: SheetPreview;
  guests: GuestEntry[] | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ChartRow".
 */
export interface ChartRow {
  rank: number;
  golden: boolean;
  tier: number | null;
  example: number[];
  match: number[];
  ways: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PlanRequest".
 */
export interface PlanRequest {
  settings: MooncakeSettings;
  players: number;
  /**
   * @maxItems 5000
   */
  cards: number[];
}
/**
 * What these settings would mean for this many people.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Plan".
 */
export interface Plan {
  rounds: number[][];
  stocks: Prize[][];
  left_over: Prize[];
  throws: number;
  laps: number;
  timetable: Timetable | null;
}
/**
 * In seconds from a party's start, with a margin for slow tables.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Timetable".
 */
export interface Timetable {
  rounds: Period[];
  limit: number | null;
  throws: number | null;
  shortest: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Period".
 */
export interface Period {
  start: number;
  end: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Winnings".
 */
export interface Winnings {
  player: number;
  name: string;
  table: number;
  prizes: Prize[];
  collected: boolean;
  tick: Tick | null;
}
/**
 * When a person was ticked off, and by which `collect`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Tick".
 */
export interface Tick {
  at: number;
  id: string | null;
}
/**
 * What a winner shows to a helper.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ticket".
 */
export interface Ticket {
  player: number;
  code: string;
  url: string;
  qr: string | null;
}
/**
 * One line of the room's stock: stocked = won + left_over.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HandoutItem".
 */
export interface HandoutItem {
  tier: number;
  name: string;
  stocked: number;
  won: number;
  left_over: number;
  value: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Handout".
 */
export interface Handout {
  code: string;
  game: number;
  games: number;
  people: Winnings[];
  items: HandoutItem[];
  rehearsal: boolean;
  at: number;
  title: string;
  currency: string;
  rules: "philippine" | "xiamen";
  tier_names: "chinese" | "hokkien" | "pinyin" | "plain";
  tickets: Ticket[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rounds".
 */
export interface Rounds {
  kind: "five_dice";
  written: {
    [k: string]: Written[];
  };
}
/**
 * Ask the coach, over HTTP. The card is marked as hinted.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hint".
 */
export interface Hint {
  type: "hint";
  step: number;
  at?: number | null;
  resent?: boolean;
}
/**
 * Hold these positions and roll, or fill this box.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Choice".
 */
export interface Choice {
  hold: number[] | null;
  box: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Advice".
 */
export interface Advice {
  best: Choice;
  expected: number;
}
/**
 * A decision that perfect play would have made otherwise.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Slip".
 */
export interface Slip {
  round: number;
  rolls_made: number;
  dice: number[];
  made: Choice;
  best: Choice;
  cost: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoundReview".
 */
export interface RoundReview {
  box: string;
  points: number;
  luck: number;
  given_away: number;
}
/**
 * One player's game: par + luck - given_away = total.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Review".
 */
export interface Review {
  total: number;
  grade: number;
  par: number;
  luck: number;
  given_away: number;
  rounds: RoundReview[];
  slips: Slip[];
}
/**
 * What perfect play, which sees no roll ahead, makes of a game's same dice.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PerfectGame".
 */
export interface PerfectGame {
  total: number;
  written: Written[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Odds".
 */
export interface Odds {
  pattern: string;
  ways: number;
  chased: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Guide".
 */
export interface Guide {
  odds: Odds[];
  grades: never[][];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FiveDiceMoment".
 */
export interface FiveDiceMoment {
  game: "five_dice";
  kind: "bonus" | "close" | "comeback" | "last_round" | "led" | "straight" | "yacht" | "yacht_at_once" | "yachts";
  round: number;
  count: number;
  dice: number[];
  player: number | null;
  other: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RollEntry".
 */
export interface RollEntry {
  type: "roll";
  table: number;
  number: number;
  player: number;
  dice: number[];
  /**
   * @maxItems 5
   */
  held: number[];
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ScoreEntry".
 */
export interface ScoreEntry {
  type: "score";
  table: number;
  roll: number;
  player: number;
  box: string;
  points: number;
  total: number;
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
}
/**
 * A player's first question to the coach.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HintEntry".
 */
export interface HintEntry {
  type: "hint";
  table: number;
  player: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GuestList".
 */
export interface GuestList {
  /**
   * @maxItems 5000
   */
  entries: GuestEntry[];
  version: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Arrivals".
 */
export interface Arrivals {
  version: number;
  players: (number | null)[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Feats".
 */
export interface Feats {
  kind: "mooncake";
  latest: Feat[];
  best: Feat | null;
  last_id: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MooncakeMoment".
 */
export interface MooncakeMoment {
  game: "mooncake";
  kind:
    | "best"
    | "fell_back"
    | "first_throw"
    | "haul"
    | "held"
    | "overtook"
    | "steal"
    | "steals"
    | "sweep"
    | "waited"
    | "won_back";
  count: number;
  mark: Mark | null;
  table: number | null;
  player: number | null;
  other: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Award".
 */
export interface Award {
  player: number;
  tier: number;
  why: "fell_back" | "final" | "forfeit" | "leave" | "share" | "steal" | "throw" | "ultimate" | "winner_take_all";
  prize?: string;
  count?: number;
  taken_from?: number | null;
}
/**
 * The earlier throw at this table that a throw was measured against.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Against".
 */
export interface Against {
  number: number;
  player: number;
  outcome: "beats" | "loses" | "ties";
  decider: "face" | "pairs" | "rank" | "shape" | "sum" | "tie" | "triples";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ThrowEntry".
 */
export interface ThrowEntry {
  type: "throw";
  table: number;
  number: number;
  seq: number;
  player: number;
  dice: number[];
  rank: number;
  by: "bot" | "host" | "player" | "stand_in";
  at: number;
  stage?: "last_lap" | "leave" | "over" | "play" | "share" | "throw_off" | "winner_take_all";
  golden?: boolean;
  tier?: number | null;
  against?: Against | null;
  awards?: Award[];
  entered?: boolean;
}
/**
 * A bowl is over. The awards are those of its ending or final.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "EndEntry".
 */
export interface EndEntry {
  type: "end";
  table: number;
  ranking: number[];
  through: number[];
  awards?: Award[];
}
/**
 * The Grand Prize of a removed finalist passes to the next best throw.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ForfeitEntry".
 */
export interface ForfeitEntry {
  type: "forfeit";
  table: number;
  awards: Award[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CallEntry".
 */
export interface CallEntry {
  type: "call";
  table: number;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PushKey".
 */
export interface PushKey {
  key: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "BrowserKeys".
 */
export interface BrowserKeys {
  p256dh: string;
  auth: string;
}
/**
 * A browser's `PushSubscription`, and the language of its notices.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Subscribe".
 */
export interface Subscribe {
  endpoint: string;
  keys: BrowserKeys;
  language: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Unsubscribe".
 */
export interface Unsubscribe {
  endpoint: string;
}
/**
 * What the service worker is sent.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PushMessage".
 */
export interface PushMessage {
  code: string;
  title: string;
  body: string;
  language: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reminder".
 */
export interface Reminder {
  player: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ReminderOutcome".
 */
export interface ReminderOutcome {
  outcome: "looking" | "sent" | "unsubscribed";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OwnRoom".
 */
export interface OwnRoom {
  code: string;
  token: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OwnRooms".
 */
export interface OwnRooms {
  /**
   * @maxItems 50
   */
  rooms: OwnRoom[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoomStatus".
 */
export interface RoomStatus {
  code: string;
  phase: "finished" | "lobby" | "playing";
  games: number;
  keep: boolean;
  member: boolean;
  your_turn: boolean;
  others: string[];
}
/**
 * A room that is in neither list could not be read just now.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoomStatuses".
 */
export interface RoomStatuses {
  rooms: RoomStatus[];
  gone: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Seat".
 */
export interface Seat {
  id: number;
  name: string;
  bot?: ("easy" | "hard" | "normal" | "perfect") | null;
  device?: number | null;
  card?: number | null;
  benched?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TableEntry".
 */
export interface TableEntry {
  type: "table";
  table: number;
  round: number;
  number: number;
  players: number[];
  contest?: ("final" | "heat" | "prizes") | null;
  grand?: Prize[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoundEntry".
 */
export interface RoundEntry {
  type: "round";
  round: number;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RetimeEntry".
 */
export interface RetimeEntry {
  type: "retime";
  minutes: number;
  at: number;
}
/**
 * A latecomer, who is on the bench until a `sit`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "JoinEntry".
 */
export interface JoinEntry {
  type: "join";
  seat: Seat;
}
/**
 * A seat has a new name or device, or has passed to or from a bot.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ChangeEntry".
 */
export interface ChangeEntry {
  type: "change";
  seat: Seat;
}
/**
 * Someone leaves the bench.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LeaveEntry".
 */
export interface LeaveEntry {
  type: "leave";
  player: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SitEntry".
 */
export interface SitEntry {
  type: "sit";
  table: number;
  player: number;
  at: number;
}
/**
 * A player leaves a table: moved, removed, or a bot that makes room.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "StandEntry".
 */
export interface StandEntry {
  type: "stand";
  table: number;
  player: number;
  at: number;
}
/**
 * A table's latest roll, which was entered, no longer counts. The next roll there has its number.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TakeBackEntry".
 */
export interface TakeBackEntry {
  type: "take_back";
  table: number;
  number: number;
  player: number;
  at: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PauseEntry".
 */
export interface PauseEntry {
  type: "pause";
  at: number;
}
/**
 * After a pause, or a time with nobody connected. Time limits move by `gap`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ResumeEntry".
 */
export interface ResumeEntry {
  type: "resume";
  at: number;
  gap: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Record".
 */
export interface GameRecord {
  format: number;
  code: string;
  game: number;
  settings: FiveDiceSettings | MooncakeSettings;
  players: Seat[];
  seed: string;
  seed_hash: string;
  salts: string[];
  started_at: number;
  finished_at: number;
  winners: number[];
  entries: (
    | TableEntry
    | RoundEntry
    | RetimeEntry
    | JoinEntry
    | ChangeEntry
    | LeaveEntry
    | SitEntry
    | StandEntry
    | TakeBackEntry
    | PauseEntry
    | ResumeEntry
    | RollEntry
    | ScoreEntry
    | HintEntry
    | ThrowEntry
    | EndEntry
    | ForfeitEntry
    | CallEntry
  )[];
  rules_version?: number;
  rehearsal?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SavedBowl".
 */
export interface SavedBowl {
  settings: MooncakeSettings;
  /**
   * @maxItems 60
   */
  names: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NextYear".
 */
export interface NextYear {
  saved: string;
  url: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FromSaved".
 */
export interface FromSaved {
  saved: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Placing".
 */
export interface Placing {
  member: number;
  name: string;
  bot: boolean;
  won: boolean;
  score: number | null;
  luck: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GameResult".
 */
export interface GameResult {
  game: number;
  at: number;
  players: number;
  placings: Placing[];
}
/**
 * In how many games a person finished ahead of this member, behind them, and level.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HeadToHead".
 */
export interface HeadToHead {
  member: number;
  ahead: number;
  behind: number;
  level: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeasonPlayer".
 */
export interface SeasonPlayer {
  member: number;
  name: string;
  games: number;
  wins: number;
  mean: number | null;
  best: number | null;
  reviewed: number;
  skill: number | null;
  luck: number | null;
  head_to_head: HeadToHead[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Season".
 */
export interface Season {
  season: number;
  seasons: number;
  games: number;
  players: SeasonPlayer[];
  results: GameResult[];
  before: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SignOffColumn".
 */
export interface SignOffColumn {
  title: string;
  kind: "count" | "item" | "money" | "signature" | "text";
  width: number;
  printed: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SignOffTable".
 */
export interface SignOffTable {
  title: string;
  columns: SignOffColumn[];
  rows: (string | number | null)[][];
  totals: (string | number | null)[][];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SignOff".
 */
export interface SignOff {
  title: string;
  about: string[];
  tables: SignOffTable[];
  signers: string[];
}
/**
 * For a few minutes it stands for a host's token in the workbook's address. A link can send no header.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DownloadPass".
 */
export interface DownloadPass {
  download: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PreviewRequest".
 */
export interface PreviewRequest {
  text: string;
  file: string | null;
  answers: SheetAnswers1;
}
/**
 * What the host has said about a list.
 */
export interface SheetAnswers1 {
  sheet?: string | null;
  columns?: {
    [k: string]:
      | "count"
      | "department"
      | "item"
      | "name"
      | "number"
      | "surname"
      | "table"
      | "tier"
      | "total_value"
      | "value"
      | null;
  };
  lines?: {
    [k: string]: {
      [k: string]: string;
    } | null;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Story".
 */
export interface Story {
  at: number;
  moments: (FiveDiceMoment | MooncakeMoment)[];
  people: Named[];
}
