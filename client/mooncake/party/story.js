import { ShareButton, StoryLines, useStory } from "../../story/story.js";
import { h } from "../../ui/preact.js";
import { posterOf, tell } from "../story.js";

/** @param {import("../../room/game.js").Props} props */
export default function PartyStory({ room, state }) {
  const story = useStory({ room, state }, tell);
  const poster = () => posterOf(state.room);
  return h(
    "div",
    { class: "stack" },
    h(StoryLines, { room, story }),
    h(ShareButton, { room, state, story, poster }),
  );
}
