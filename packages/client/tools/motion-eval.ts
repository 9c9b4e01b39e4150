import { program } from "commander";
import { evaluateFolder } from "./eval/clips.ts";
import { readClip } from "./motion-eval/clip.ts";
import { report } from "./motion-eval/report.ts";
import { scoreOf } from "./motion-eval/score.ts";

program
  .name("npm run motion:eval --")
  .description("Feeds recorded accelerations, sample by sample, to the classifier that the phone runs.")
  .argument("<dir>", "a folder of .json clips (the format is in docs/motion.md)")
  .option("--json", "print one JSON line per clip instead of the table")
  .showHelpAfterError()
  .action((dir: string, { json }: { json?: boolean }) => {
    const results = evaluateFolder(dir, (folder, file) => {
      const { label, placement, samples } = readClip(folder, file);
      return { file, label, placement, score: scoreOf(samples) };
    });
    if (json) for (const { file, score } of results) console.log(JSON.stringify({ file, ...score }));
    else if (results.length > 0) console.log(report(results));
  })
  .parse();
