import type { Problem } from "../solver/problem.ts";
import type { Reason } from "../solver/types.ts";
import { STRINGS, type StringKey } from "./strings.ts";

type Values = Readonly<Record<string, string | number | bigint>>;

/** The board's texts in its site's language: ours, but for those that the site has replaced. */
export class Words {
  readonly #replaced: Readonly<Record<string, unknown>>;
  readonly #numbers: Intl.NumberFormat;
  readonly #plurals: Intl.PluralRules;
  readonly #byFinger = matchMedia("(pointer: coarse)").matches;

  constructor(replaced: Readonly<Record<string, unknown>> = {}, language = "en") {
    this.#replaced = replaced;
    let locale = "en";
    try {
      // English sentences keep English numbers, whatever the page's language.
      if (Object.keys(replaced).length > 0) locale = Intl.getCanonicalLocales(language)[0] ?? "en";
    } catch {
      // A malformed `lang` is the host's, and no reason to show nothing.
    }
    this.#numbers = new Intl.NumberFormat(locale);
    this.#plurals = new Intl.PluralRules(locale);
  }

  say(key: StringKey, values: Values = {}): string {
    const english: Readonly<Record<string, string>> = STRINGS;
    const count = Number(values.count ?? 0);
    const own = this.#own(`${key}.${this.#plurals.select(count)}`) ?? this.#own(key);
    const ours = (count === 1 && english[`${key}.one`]) || STRINGS[key];
    return this.#fill(
      own ?? (this.#byFinger ? ours.replace("Click", "Tap").replace("click", "tap") : ours),
      values,
    );
  }

  number(value: number | bigint): string {
    return this.#numbers.format(value);
  }

  moves(count: number): string {
    return this.say("moves", { count });
  }

  squares(count: number): string {
    return this.say("squares", { count });
  }

  reason({ code, message, values }: Reason): string {
    const template = this.#own(`reason.${code}`);
    if (template === undefined) return message;
    const translated = Object.entries(values).map(([name, value]) => [
      name,
      value === "dark" || value === "light" ? this.say(`value.${value}`) : value,
    ]);
    return this.#fill(template, Object.fromEntries(translated));
  }

  problem({ code, field, message }: Problem): string {
    return this.#fill(this.#own(`error.${code}`) ?? "{message}", { field, message });
  }

  #own(key: string): string | undefined {
    const text = this.#replaced[key];
    return typeof text === "string" ? text : undefined;
  }

  #fill(template: string, values: Values): string {
    return template.replace(/\{([\w-]+)\}/g, (whole, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      return value === undefined ? whole : typeof value === "string" ? value : this.number(value);
    });
  }
}
