// Runs the command line in this process, on real files. It takes a hundredth of the time that starting Node does.
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execute } from "../../dist/cli/execute.js";

/**
 * `input` is given as a file that messages call "input". With `encoding: "latin1"`, a character of input and output is
 * a byte. Calls must not overlap.
 */
export async function call(args, input, { encoding = "utf8", cwd = process.cwd() } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "urlwash-call-"));
  const [inputPath, outputPath] = [join(scratch, "input"), join(scratch, "output")];
  const output = openSync(outputPath, "w");
  const all = [...args, ...(args.includes("--output") ? [] : ["--output", `/dev/fd/${output}`])];
  if (input !== undefined) {
    writeFileSync(inputPath, Buffer.from(input, encoding));
    all.push("--input", inputPath);
  }
  const [{ write, isTTY }, home] = [process.stderr, process.cwd()];
  let stderr = "";
  const collect = (text) => {
    stderr += text;
  };
  Object.assign(process.stderr, { write: collect, isTTY: false });
  process.chdir(cwd);
  try {
    const status = await execute(all);
    return { status, stdout: readFileSync(outputPath, encoding), stderr: stderr.replaceAll(inputPath, "input") };
  } finally {
    process.chdir(home);
    Object.assign(process.stderr, { write, isTTY });
    closeSync(output);
    rmSync(scratch, { recursive: true });
  }
}
