/** The prizes that can have a photo, the final's first. @param {import("../protocol.js").Settings} settings */
export function namedPrizes(settings) {
  const listed = "prizes" in settings ? [...settings.final_prizes, ...(settings.prizes ?? [])] : [];
  return [...new Set(listed.map(({ name }) => name))].filter(Boolean);
}
