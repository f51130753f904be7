import assert from "node:assert/strict";
import { test } from "node:test";

import { tap, touch } from "../harness/gestures.js";
import { screenOf } from "../harness/screens.js";
import { OPEN_MAZE, PHONE, SMALL_PUZZLE, visit } from "./setup.js";

/** The picture of the crash that `play` leads to. */
async function crashAfter(visitor, play) {
  await visitor.press("r");
  await visitor.seesTitle(/Ready/);
  await play();
  await visitor.seesTitle(/Game over/);
  return visitor.lookAt("The game");
}

for (const size of ["390x720", "844x340"]) {
  test(`at ${size}, one touch is one tap, to its side of the screen's middle`, async (t) => {
    const screen = screenOf(size);
    const visitor = await visit(t, "mode=brick", screen);
    const typing = (keys) => () => visitor.page.keyboard.type(keys);
    const touching = (offset) => () =>
      touch(visitor, [{ x: screen.width / 2 + offset, y: screen.height / 2 }]);

    const left = await crashAfter(visitor, typing("["));
    const right = await crashAfter(visitor, typing("]"));
    const twice = await crashAfter(visitor, typing("]]"));
    assert.equal(new Set([left, right, twice]).size, 3);
    assert.ok((await crashAfter(visitor, touching(4))) === right, "it crashes as R does");
    assert.ok((await crashAfter(visitor, touching(-4))) === left, "it crashes as L does");
  });
}

test("two fingers zoom, and the first of them leaves no wall", async (t) => {
  const visitor = await visit(t, "kind=empty&at=0", PHONE);
  const { x, y } = await visitor.pointIn("The maze");
  const apart = (distance) => [
    { x, y: y - distance },
    { x, y: y + distance },
  ];
  await touch(visitor, apart(20), apart(50), apart(120));
  await tap(visitor, "Tools");
  await visitor.find("Fit");
  await tap(visitor, "Menu");
  await tap(visitor, "Copy link");
  assert.match(await visitor.until(() => visitor.clipboard(), /kind=|cells=/), /kind=empty/);
});

test("a finger draws", async (t) => {
  const visitor = await visit(t, OPEN_MAZE, PHONE);
  const { x, y } = await visitor.pointIn("The maze");
  await touch(visitor, [{ x, y }], [{ x, y: y - 200 }], [{ x, y: y + 200 }]);
  await visitor.seesTitle(/no way through/);
});

test("on a phone the commands are in a menu, and every button is large enough", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE, PHONE);
  const smallButtons = await visitor.page.$$eval("#controls > [role=button]", (buttons) =>
    buttons
      .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 40)
      .map((button) => button.ariaLabel),
  );
  assert.deepEqual(smallButtons, []);
  await tap(visitor, "Menu");
  await tap(visitor, "Copy as text");
  await visitor.until(() => visitor.clipboard(), /^2 3 4\n/);
});

test("the wheel zooms, and Fit shows all again", async (t) => {
  const visitor = await visit(t, "at=0");
  const whole = await visitor.lookAt("The maze");
  const { x, y } = await visitor.pointIn("The maze");
  await visitor.page.mouse.move(x, y);
  await visitor.page.mouse.wheel({ deltaY: -240 });
  await visitor.find("Fit");
  assert.ok((await visitor.lookAt("The maze")) !== whole);
  await visitor.click("Fit");
  assert.ok((await visitor.lookAt("The maze")) === whole);
});
