import { loadPyodide } from "./pyodide.mjs";
import { start } from "./main.js";

const [pyodide, code] = await Promise.all([
  loadPyodide(),
  fetch(new URL("game.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  document.fonts.load("400 16px Labyrint"),
  document.fonts.load("700 16px Labyrint"),
]);
pyodide.unpackArchive(code, "zip", { extractDir: "/lib/python3.14/site-packages" });
await start(pyodide);
document.getElementById("loading").hidden = true;
