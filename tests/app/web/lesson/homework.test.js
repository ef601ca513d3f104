import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sheet } from "../../../../app/web/lesson/homework/sheet.js";
import { isNumber } from "../../../../app/web/lesson/homework/short.js";
import { problemWith } from "../../../../app/web/lesson/homework/write.js";

test("a number is what the marker takes for one", () => {
  for (const typed of ["12", "12,5 %", "1,250.5", "1 250,5", "− 3", ".5"]) assert.ok(isNumber(typed), typed);
  for (const typed of ["", "1.1.1", "1,2,3", "3 4", "1e9", "."]) assert.ok(!isNumber(typed), typed);
});

test("a student may mean somebody who is only described", () => {
  assert.equal(problemWith("Ana: I saw the doctor. [She=the doctor] waved."), null);
  assert.match(problemWith("Ana: [She=Kim] left."), /Kim neither speaks/);
});

test("answers carry over to an edition that adds a task", () => {
  const header = { format: "entityscope-answers", version: 1, lesson: "week-1" };
  new Sheet({ ...header, tasks: "first" }).answer(1, "12", true);
  const later = new Sheet({ ...header, tasks: "second" }, ["first"]);
  later.answer(2, "13", true);
  assert.deepEqual(later.read().answers, { 1: "12", 2: "13" });
});

test("the file says how a try went, but only of the scene that is handed in", async () => {
  const sheet = new Sheet({ format: "entityscope-answers", version: 1, lesson: "week-2", tasks: "only" });
  const tried = async () => JSON.parse(await sheet.asFile().text()).tried;
  sheet.answer(1, "Ana: [I=Ana] won.", true);
  sheet.noteTry(1, "Ana: [I=Ana] won.", true);
  assert.deepEqual(await tried(), { 1: true });
  sheet.answer(1, "Ana: [I=Ana] lost.", true);
  assert.deepEqual(await tried(), {});
});
