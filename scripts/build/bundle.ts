import { type OutputOptions, rollup, type RollupOptions, type RollupOutput } from 'rollup';

/** Runs Rollup, and returns the files that it wrote. */
export async function bundle(options: RollupOptions & { output: OutputOptions }): Promise<RollupOutput['output']> {
  const build = await rollup(options);
  const { output } = await build.write(options.output);
  await build.close();
  return output;
}
