// `schema.ts check` fails if the migrations do not add up to the schema.
// `schema.ts write NAME` writes the difference as a new migration.
import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { MIGRATIONS_DIR, readMigrations } from "@/lib/server/platform/db/migrations";

const SCHEMA_PATH = "prisma/schema.prisma";

interface EngineGlue extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

/** Prisma's native engine is a download from outside npm, so this uses its WebAssembly build. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const glueUrl = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const glue: EngineGlue & { SchemaEngine: typeof SchemaEngine } = await import(glueUrl);
  const binary = await readFile(new URL("schema_engine_bg.wasm", glueUrl));
  const { instance } = await WebAssembly.instantiate(binary, { "./schema_engine_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

/** The SQL that leads from the migrations to the schema, or null if they agree. */
async function missingSql(): Promise<string | null> {
  const database = await PGlite.create();
  const migrations = await readMigrations();
  for (const { name, sql } of migrations) {
    // A restore is one transaction, in which PostgreSQL before 17 cannot use a value added to an enum.
    assert.ok(!/ADD VALUE/i.test(sql), `${name} must make its enum anew, and not add a value.`);
    await database.exec(sql);
  }
  const content = await readFile(SCHEMA_PATH, "utf8");
  const files = [{ path: SCHEMA_PATH, content }];
  const engine = await (await loadEngine()).new(
    { datamodels: [[SCHEMA_PATH, content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: migrations.length ? { tag: "schemaDatasource", files, configDir: "." } : { tag: "empty" },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return exitCode === 0 ? null : (stdout ?? "");
}

async function writeMigration(name: string, sql: string): Promise<void> {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = `${MIGRATIONS_DIR}/${stamp}_${name}`;
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}

const [action, name] = process.argv.slice(2);
const sql = await missingSql();
if (sql === null) {
  console.log("The migrations match the schema.");
} else if (action === "write" && name && /^\w+$/.test(name)) {
  await writeMigration(name, sql);
} else {
  console.error(`The migrations lack this:\n\n${sql}\nRun: npm run migration -- some_name`);
  process.exitCode = 1;
}
