import fs from "node:fs";

/** How systems that cannot sync a folder say so. Windows is one. */
const CANNOT_SYNC_FOLDERS = ["EPERM", "EISDIR", "EINVAL", "EBADF"];

export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const descriptor = fs.openSync(path, isFolder ? "r" : "r+");
  try {
    syncDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncDescriptor(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    const isUnsupported = CANNOT_SYNC_FOLDERS.includes(Object(error).code);
    if (!isUnsupported || !fs.fstatSync(descriptor).isDirectory()) throw error;
  }
}
