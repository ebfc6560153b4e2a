/** Keep the server told whether this page is in sight, since only those who are not looking get notices. @param {import("../net/room.js").Room} room */
export function reportVisibility(room) {
  let told = false; // what a new socket is taken to be
  const report = () => {
    if (room.connection !== "live") told = false;
    else if (told !== document.hidden) {
      told = document.hidden;
      room.send({ type: "visibility", hidden: told });
    }
  };
  document.addEventListener("visibilitychange", report);
  room.subscribe(report);
}
