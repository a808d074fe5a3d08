import { parseArgs } from "node:util";
import { fail } from "./shell.mjs";

/** The command line's options, or one line of usage. */
export function readOptions(usage, config) {
  try {
    return parseArgs(config);
  } catch (error) {
    return fail(`${error.message.split(". ")[0]}. Usage: ${usage}`);
  }
}

/** The checks named on the command line, or all of them, and the values of its `flags`. */
export function chooseChecks(command, checks, flags = []) {
  const all = Object.keys(checks);
  const words = [...flags.map((flag) => `--${flag}`), ...all];
  const { values, positionals } = readOptions(`${command} -- [${words.join("] [")}]`, {
    options: Object.fromEntries(flags.map((flag) => [flag, { type: "boolean" }])),
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) fail(`There is no check "${unknown}". The checks are ${all.join(", ")}.`);
  return { names: positionals.length > 0 ? positionals : all, values };
}
