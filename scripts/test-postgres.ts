// Runs the integration tests on a throwaway PostgreSQL server. Arguments go to Vitest.
import { spawnSync } from "node:child_process";
import { startLocalPostgres } from "./local-postgres";

const postgres = await startLocalPostgres();
const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--project", "integration", ...process.argv.slice(2)],
  { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL: postgres.url } },
);
postgres.remove();
process.exitCode = status ?? 1;
