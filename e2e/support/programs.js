import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Where a browser is installed: as the environment variable says, or else the first of `names` on the PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}

/** The headless shell is the same engine without the browser's own windows, which cost more than the pages do. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const chromiumOptions = () => ({
  executablePath: findProgram("CHROMIUM", CHROMIUMS),
  args: ["--disable-gpu", "--disable-quic"],
});
