/** One connection, as both kinds of database can offer it. */
export interface SqlSession {
  runScript(sql: string): Promise<unknown>;
  query(sql: string, values: string[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** The first column of each row, as text. */
export async function columnOf(
  session: SqlSession,
  sql: string,
  ...values: string[]
): Promise<string[]> {
  const { rows } = await session.query(sql, values);
  return rows.map((row) => String(Object.values(row)[0]));
}

export async function hasTable(session: SqlSession, name: string): Promise<boolean> {
  const sql = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1";
  return (await columnOf(session, sql, name)).length > 0;
}

export async function inTransaction(session: SqlSession, work: () => Promise<void>): Promise<void> {
  await session.runScript("BEGIN");
  try {
    await work();
    await session.runScript("COMMIT");
  } catch (error) {
    await session.runScript("ROLLBACK");
    throw error;
  }
}
