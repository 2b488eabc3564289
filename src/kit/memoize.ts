/** Remembers a function's last result for as long as it is given the very same arguments, as each render does. */
export function memoizeLast<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: [Args, Result] | undefined;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last?.[0][i])) last = [args, work(...args)];
    return last[1];
  };
}
