import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { placeUnder, trimmed } from "../../../../app/web/whole/lines.js";
import { isSelected, selectionIn } from "../../../../app/web/whole/selection.js";

const WAYS = { about: ["face", "back"], back: ["back"] };
const asked = (parts) => selectionIn({ ways: WAYS }, { address: () => parts });

test("a selection keeps the events of its person, way, speaker and part", () => {
  const she = ["back", "Ana", "Bo", "he or she", "", 3];
  const keeps = (parts, namesOnly = false) =>
    isSelected(she, asked({ who: "Ana", how: "about", ...parts }), { ways: WAYS, namesOnly });
  assert.ok(keeps({}) && keeps({ by: "Bo", part: "3", how: "back" }));
  for (const other of [{ who: "Bo" }, { by: "Cy" }, { part: "0" }, { called: "Annie" }]) assert.ok(!keeps(other));
  assert.ok(!keeps({}, true));
});

test("an address with nonsense in it selects nothing", () => {
  const { how, part, skip } = asked({ how: "constructor", part: "-1", skip: "x" });
  assert.deepEqual([how, part, skip], [null, null, 0]);
});

test("a long speech is cut down to what stands near the mention that was asked for", () => {
  const her = ["her", 500, "Ana", "he or she"];
  const [before, lit, after] = trimmed(
    ["far ".repeat(200), ["I", 400, "Bo", "i"], " saw ", her, " go."],
    new Set([500]),
  );
  assert.match(before, /^… (far )+I saw $/);
  assert.ok(before.length < 160);
  assert.deepEqual([lit, after], [her, " go."]);
});

test("a line names its episode only where the heading does not", () => {
  const place = "Season 1, episode 1, scene 4";
  assert.equal(placeUnder("Ana in Season 1, episode 1", place), "scene 4");
  assert.equal(placeUnder("Ana in Season 1", place), place);
});
