// In development and in tests there is no bundle, and a worker thread cannot load TypeScript alone.
import { tsImport } from "tsx/esm/api";

export default (await tsImport("./par-worker.ts", import.meta.url)).default;
