/** Why a game's folder could not be loaded, and where its maker should look. */
export class LoadFailure extends Error {
  override name = "LoadFailure";
  readonly problem: string;
  readonly file: string;
  readonly line: number | undefined;

  constructor(problem: string, file: string, line?: number) {
    super(`${file}${line ? `:${line}` : ""}: ${problem}`);
    this.problem = problem;
    this.file = file;
    this.line = line;
  }
}
