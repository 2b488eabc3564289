/** Reading a puzzle's options, and the one option that the core knows by name: `dealing`. */
import type { Options, OptionSpec, Rules } from './rules.js';
import { int, oneOf, partial, type Shape } from './shape.js';

/** The option `dealing`, as a state's type has it. */
export type Dealing = { readonly dealing?: 'open' | 'closed' };

/**
 * List this under the name `dealing` among a puzzle's options to offer closed games. A closed game starts from its
 * `setup`, deals nothing after that, and is the same for every seed.
 */
export const dealingOption: OptionSpec = { default: 'open', choices: ['open', 'closed'], omitDefault: true };

/** Whether a game, or a deal, has the option `dealing: 'closed'`. */
export const isClosed = ({ options }: { readonly options: Options }): boolean => options.dealing === 'closed';

export const optionShape = (spec: OptionSpec): Shape<string | number> =>
  'choices' in spec ? oneOf(spec.choices) : int(spec.min, spec.max);

/** `given` checked against a puzzle's options, with the defaults filled in. */
export function readOptions(specs: Rules['options'], given: unknown): Options {
  const shapes = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, optionShape(spec)]));
  const chosen = partial<Options>(shapes)(given ?? {}, 'options');
  const options: Record<string, string | number> = {};
  for (const [name, spec] of Object.entries(specs)) {
    const value = chosen[name] ?? spec.default;
    if (!spec.omitDefault || value !== spec.default) options[name] = value;
  }
  return options;
}
