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
