import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

// Next links such packages from .next/node_modules, and npm leaves links out of a package.
test("no page or route loads the database's packages or a native one, except through the services", () => {
  const built = readdirSync(".next");
  expect(built).toContain("BUILD_ID");
  expect(built).not.toContain("node_modules");
});
