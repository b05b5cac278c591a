import { defineConfig } from "prisma/config";

// The Prisma commands we use try to download a schema engine that they never run.
// Naming any existing file keeps installs to the npm registry alone.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "schema.prisma", migrations: { path: "migrations" } });
