// What is dropped on the page. A file is put where Python can open it.

import { lateFiles } from "./packs.js";

const FOLDER = "/tmp/dropped";
// More than the game reads of any file, so that it is the game that refuses a large one.
const MOST_BYTES = 50_000_000;

export function followDrops(files, frames) {
  let last = null;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) {
      const text = ["text/plain", "text/uri-list"].map((type) => event.dataTransfer.getData(type));
      frames.send("dropped text", text.find(Boolean) ?? "");
      return;
    }
    const path = `${FOLDER}/${file.name}`;
    try {
      await lateFiles();
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      if (last) files.unlink(last);
      last = null;
      files.mkdirTree(FOLDER);
      files.writeFile(path, bytes);
      last = path;
    } catch {
      // Such as a folder, or no network. The game finds no file, and says so.
    }
    frames.send("dropped file", path);
  });
}
