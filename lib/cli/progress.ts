const PROGRESS_MS = 200;

/** Gives the function that counts a game. It writes to a terminal only, and wipes the line at the end. */
export function progressOf(name: string, total: number): () => void {
  let [done, drawnAt] = [0, 0];
  return () => {
    done++;
    if (!process.stderr.isTTY || (done < total && performance.now() - drawnAt < PROGRESS_MS))
      return;
    drawnAt = performance.now();
    process.stderr.clearLine(0);
    // The cursor goes back, so that whatever a program prints begins at the margin.
    if (done < total)
      process.stderr.write(
        `${done} of ${total} games, ${name}`.slice(0, process.stderr.columns - 1),
      );
    process.stderr.cursorTo(0);
  };
}
