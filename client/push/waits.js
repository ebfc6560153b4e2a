/** Whether the room waits for whoever is absent, so that they must be called back. @param {import("../protocol.js").View} view */
export const waits = ({ settings }) => "stand_ins" in settings && !settings.stand_ins && !settings.local;
