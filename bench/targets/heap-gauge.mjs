// Loaded into the server. On SIGUSR2 it collects its garbage, and prints what is left.
process.on("SIGUSR2", () => {
  if (!globalThis.gc) throw new Error("Start Node with --expose-gc.");
  globalThis.gc();
  console.log(`Live heap: ${process.memoryUsage().heapUsed}`);
});
