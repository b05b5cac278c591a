import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

test("no page or route loads the database's packages or a native one, except through the services", () => {
  // Next links what it does not bundle from there, and npm leaves links out of a package.
  expect(readdirSync(".next")).not.toContain("node_modules");
  const scriptsIn = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".js"))
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
      .join();
  const [pages, services] = [".next/server", "dist"].map(scriptsIn);
  // A page reads package.json for the version, and with it the list of packages.
  for (const name of ["@prisma/client", "@electric-sql/pglite", "@node-rs/argon2", "piscina"])
    expect(
      [pages, services].map((text) => new RegExp(`${name}(?!"?:"\\d)`).test(text)),
      name,
    ).toEqual([false, true]);
});
