import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from "kysely";

type Query = Pick<CompiledQuery, "sql" | "parameters">;
type Answer = { result: QueryResult<never> } | { failure: { message: string; errcode?: number } };

/** The thread is started from this function's text, which a bundle keeps too. So it can use nothing from outside. */
function answerQueries(): void {
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const database = new DatabaseSync(workerData.file, { timeout: workerData.lockWaitMs });
  // With WAL this cannot corrupt the file, and a killed process loses no commit.
  database.exec("pragma synchronous = NORMAL; pragma foreign_keys = ON");

  function run({ sql, parameters }: Query): QueryResult<never> {
    // A full disk ends the transaction by itself, and a failed rollback would hide that cause.
    if (sql === "rollback" && !database.isTransaction) return { rows: [] };
    const statement = database.prepare(sql);
    if (statement.columns().length > 0) return { rows: statement.all(...(parameters as never[])) as never[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(...(parameters as never[])).changes) };
  }

  parentPort?.on("message", (query: Query | null) => {
    if (!query) {
      database.close();
      return parentPort.close();
    }
    try {
      parentPort.postMessage({ result: run(query) });
    } catch (error) {
      const { message, errcode } = error as Error & { errcode?: number };
      parentPort.postMessage({ failure: { message, errcode } });
    }
  });
}

/**
 * Node's SQLite is synchronous. On a thread of its own, neither a slow disk nor another program's lock holds up a tick.
 * Kysely asks one query at a time of a database with one connection.
 */
export class SqliteThread implements Driver, DatabaseConnection {
  readonly #thread: Worker;
  readonly #exited: Promise<unknown>;
  #failure: Error | null = null;

  constructor(file: string, lockWaitMs: number) {
    const resourceLimits = { maxYoungGenerationSizeMb: 1 };
    this.#thread = new Worker(`(${answerQueries})()`, { eval: true, workerData: { file, lockWaitMs }, resourceLimits });
    this.#exited = once(this.#thread, "exit").catch((error: Error) => {
      this.#failure = error;
    });
  }

  async executeQuery<Row>({ sql, parameters }: Query): Promise<QueryResult<Row>> {
    if (this.#failure) throw this.#failure;
    this.#thread.postMessage({ sql, parameters });
    const [answer] = (await once(this.#thread, "message")) as [Answer];
    if ("failure" in answer) throw Object.assign(new Error(), answer.failure);
    return answer.result;
  }

  async *streamQuery<Row>(query: Query): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async destroy(): Promise<void> {
    this.#failure ??= new Error("The database has been closed");
    this.#thread.postMessage(null);
    await this.#exited;
  }

  init = async (): Promise<void> => {};
  acquireConnection = async (): Promise<DatabaseConnection> => this;
  releaseConnection = async (): Promise<void> => {};
  beginTransaction = (): Promise<void> => this.#execute("begin");
  commitTransaction = (): Promise<void> => this.#execute("commit");
  rollbackTransaction = (): Promise<void> => this.#execute("rollback");

  async #execute(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}
