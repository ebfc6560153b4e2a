// Reads streams of server messages as JSON, and prints the prizes that the client would show after each message.
import { readFileSync } from "node:fs";
import { fold as mooncake } from "../../client/mooncake/fold.js";
import { allWinnings, prizeHolders, unclaimed, winnings } from "../../client/mooncake/prizes.js";
import { fold } from "../../client/net/fold.js";

function shown({ table, players, bench }, standings) {
  if (!table) return null;
  const holders = prizeHolders(table);
  return {
    table: [...unclaimed(table), ...holders.flatMap((player) => winnings(table, player))],
    unnamed: holders.filter((player) => ![...players, ...bench].some(({ id }) => id === player)),
    mine: Object.fromEntries(standings.map(({ player }) => [player, allWinnings(table, standings, player)])),
  };
}

function follow(messages) {
  let view, standings;
  return messages.map((message) => {
    if (message.type === "welcome") [view, standings] = [message.room, message.standings];
    for (const event of message.events ?? []) view = fold(view, event, mooncake);
    return shown(view, standings);
  });
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(follow)));
