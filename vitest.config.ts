import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const INTEGRATION_TESTS = "lib/{server,cli,released}/**/*.test.ts";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // Only there to end a hang. A count of layouts that takes 20 s has taken a minute on a busy machine.
    testTimeout: 150_000,
    hookTimeout: 150_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    isolate: false,
    tags: [
      {
        name: "sweep",
        description: "Long sweeps and calibrations, which `npm run test:sweeps` runs.",
      },
    ],
    // Vite reads every import through a getter, which makes the searches several times slower.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ["--import", "tsx"],
    // By default a core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{lib,components,scripts}/**/*.test.ts"],
          exclude: [INTEGRATION_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: "integration",
          include: [INTEGRATION_TESTS],
          globalSetup: "lib/server/testing/global-setup.mjs",
        },
      },
    ],
  },
});
