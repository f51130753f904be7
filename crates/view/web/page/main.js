// Loads the app and starts it.

import init, { start } from "./breadth-view.js";
import { downloadModule } from "./download.js";
import { element } from "./elements.js";
import { filterInput } from "./input.js";
import { Failure, show, watchForFailures } from "./notice.js";

async function main() {
  const module = await downloadModule();
  await init({ module_or_path: module });

  const canvas = element("canvas", HTMLCanvasElement);
  // eframe then gets this context. egui smooths its own edges, and where WebGL runs in software,
  // multisampling doubles the cost of a frame.
  canvas.getContext("webgl2", { antialias: false });
  watchForFailures(canvas);
  filterInput();
  show("running");
  await start(canvas, location.href).catch((error) => {
    throw new Failure("no-webgl", error);
  });
  canvas.focus();
}

main().catch((error) => {
  console.error(error);
  show(error instanceof Failure ? error.state : "crashed");
});
