import { Option, program } from "commander";
import { evaluateFolder } from "./eval/clips.ts";
import { readClip } from "./pose-eval/clip.ts";
import { delaysOf } from "./pose-eval/delay.ts";
import { type Result, report } from "./pose-eval/report.ts";
import { play, scoreOf } from "./pose-eval/score.ts";
import { VARIANTS, type Variant } from "./pose-eval/variants.ts";

function evaluate(folder: string, file: string, variants: readonly Variant[]): Result {
  const clip = variants.reduce((changed, name) => VARIANTS[name](changed), readClip(folder, file));
  const readings = play(clip);
  return { file, label: clip.label, score: scoreOf(readings), delays: delaysOf(clip, readings) };
}

program
  .name("npm run pose:eval --")
  .description("Feeds recorded skeletons, frame by frame, to the classifier that the phone runs.")
  .argument("<dir>", "a folder of .json clips (the format is in docs/camera-moves.md)")
  .option("--json", "print one JSON line per clip instead of the table")
  .addOption(new Option("--as <variants...>", "replay every clip changed in these ways").choices(Object.keys(VARIANTS)))
  .showHelpAfterError()
  .action((dir: string, { json, as = [] }: { json?: boolean; as?: Variant[] }) => {
    const results = evaluateFolder(dir, (folder, file) => evaluate(folder, file, as));
    if (json) for (const { file, score } of results) console.log(JSON.stringify({ file, ...score }));
    else if (results.length > 0) console.log(report(results));
  })
  .parse();
