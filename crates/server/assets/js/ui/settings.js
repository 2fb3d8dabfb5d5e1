import { Stored } from "./storage.js";

/** What the menu in the header sets. early.js reads the same value before modules run. */
export const settings = new Stored("settings", {
  initial: { theme: "auto", legalMarks: true, preview: true, numbers: false, sound: true },
});
