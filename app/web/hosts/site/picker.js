// Choosing a scene, and the place in it that the address asks for.

import { change, numberAt, part, record } from "./address.js";
import { button, list, row } from "./controls.js";
import { notice } from "./words.js";

/** Clears the parts of the address that mean nothing in another scene. */
export const PLACE = { mention: null, token: null, window: null };

export function sceneOf(mentionId) {
  return mentionId.replace(/-[^-]*$/, "");
}

/** Gives the scene, and the nodes that let the reader pick another. */
export function pickScene({ scenes, openingScene }) {
  const find = (id) => scenes.find((each) => each.id === id);
  const asked = part("scene") ?? sceneOf(part("mention") ?? "");
  const scene = find(asked) ?? find(openingScene) ?? scenes[0];
  const isMissing = asked !== "" && asked !== scene.id;
  record({ scene: scene.id, ...(isMissing && PLACE) });

  const options = scenes.map(({ id, entry }) => [id, entry]);
  const listing = list("Scene", "scene", options, scene.id, PLACE);
  listing.classList.add("wide");
  const move = (by) => () => change({ ...PLACE, scene: scenes.at((scenes.indexOf(scene) + by) % scenes.length).id });
  const picker = [
    row(listing, row(button("Previous", move(-1)), button("Next", move(1)))),
    isMissing && notice(`There is no scene ${asked.slice(0, 60)} on this site, so this is another.`),
  ];
  return { scene, picker };
}

/** A mention's id ends with its last token. */
export function placeAsked() {
  const mention = part("mention");
  const head = mention?.match(/(\d+)(~\d+)?$/)?.[1];
  return { mention, token: head ? Number(head) : numberAt("token") };
}

export function recordPlace(token, mention) {
  record(mention ? { mention, token: null } : { mention: null, token });
}
