// Plain JavaScript, since a fresh clone checks this before anything is installed.

/**
 * Prisma runs on no other versions. Keep this in step with `engines` in package.json.
 * @param {string} version
 * @returns {string | null}
 */
export function whyNotThisNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return `Battleship needs Node 20.19, 22.12, a later 20 or 22, or 24 and up. This is ${version}.`;
}
