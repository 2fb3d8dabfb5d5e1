import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../target");
export const binary = process.env.OUTFLANK_BIN ?? join(target, "debug", "outflank");

/** The real binary, on a free loopback port and a database of its own. */
export class Server {
  url = "";
  #folder = mkdtempSync(join(tmpdir(), "outflank-e2e-"));
  database = join(this.#folder, "games.sqlite");
  #flags;
  #env;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /**
   * @param {string[]} [flags] More flags for `outflank serve`.
   * @param {{ cached?: boolean }} [options] Whether browsers may cache its assets, as they do a release's. That
   *   would hide a file that is not kept for use offline, so it is not for a server that a test takes away.
   */
  constructor(flags = [], { cached = false } = {}) {
    this.#flags = flags;
    this.#env = { ...process.env, OUTFLANK_FIXED_ASSETS: cached ? "1" : undefined };
  }

  /** Starts it, or starts it again on the same port and database. */
  async start() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--database", this.database, "--no-rate-limit", ...this.#flags];
    const child = spawn(binary, ["serve", ...flags], { stdio: ["ignore", "pipe", "pipe"], env: this.#env });
    this.#process = child;
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    this.url = await new Promise((ready, fail) => {
      createInterface(child.stdout).on("line", (line) => {
        const address = /^Listening on (\S+)/.exec(line)?.[1];
        if (address) ready(address);
      });
      child.on("error", (cause) =>
        fail(new Error(`Cannot run ${binary}; run cargo build first.`, { cause })),
      );
      child.on("close", () => fail(new Error(`The server stopped:\n${log}`)));
    });
    return this;
  }

  /** Ends it with no warning, as a crash would. */
  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Takes a backup, and gives a function that restarts the server on it. */
  backUp() {
    const copy = `${this.database}.copy`;
    execFileSync(binary, ["backup", copy, "--database", this.database], { stdio: "ignore" });
    return async () => {
      await this.kill();
      for (const end of ["-wal", "-shm"]) rmSync(this.database + end, { force: true });
      renameSync(copy, this.database);
      await this.start();
    };
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
