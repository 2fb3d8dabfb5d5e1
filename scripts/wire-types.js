// Writes the pages' types from the debug server's OpenAPI description. With --check it only compares them.
import { readFile, writeFile } from "node:fs/promises";
import openapiTypes, { astToString } from "openapi-typescript";
import { Server } from "../e2e/support/server.js";

const FILE = new URL("../crates/server/wire.d.ts", import.meta.url);
const HEADING = `// Generated from /api/openapi.json by \`npm run wire\`. To change a type, change it in Rust.
// Use it with: /** @import { State } from "#wire" */

`;

async function describe() {
  const server = new Server();
  try {
    await server.start();
    return await (await fetch(`${server.url}/api/openapi.json`)).json();
  } finally {
    await server.remove();
  }
}

// Pages name the bodies, not the routes.
const description = { ...(await describe()), paths: {} };
const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
const types = HEADING + astToString(await openapiTypes(description, options));

if (!process.argv.includes("--check")) {
  await writeFile(FILE, types);
} else if (types !== (await readFile(FILE, "utf8"))) {
  console.error("crates/server/wire.d.ts is stale. Run `npm run wire`, and commit it.");
  process.exitCode = 1;
}
