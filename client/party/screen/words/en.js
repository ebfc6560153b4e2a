export default {
  title: "Mooncake party",
  scan: "Scan to join",
  late: "Just arrived?",
  code: "Room code",
  locked: "Joining is closed",
  localOnly:
    "Guests cannot reach this address. Start the server with --host 0.0.0.0 or --public-url, or open this page by the machine’s network name.",
  fullScreen: "Full screen",
  paused: "Paused",
  open: "Grand Prize open",
  feats: "Big throws",
  noFeats: "Who will be first?",
  steals: "steals from {name}",
  through: "Through to the next round",
  bracket: "The bracket",
  tally: (/** @type {{through: number}} */ { through }) =>
    through ? "{through} of {players} through" : "{players} at {tables} tables",
  playingFor: "Playing for",
  tableCount: "{count} tables",
  finalists: "Finalists",

  cards: "Table cards",
  howMany: "Tables",
  print: "Print",
  about_cards: "Four to a page. Whoever scans a card plays at that table.",
  table: "Table {number}",
  sitHere: "Scan to play at this table",
};
