/// <reference types="vite/client" />
/** Registers every translation in `src/locales/`, and lists the languages. */
const files = import.meta.glob('../../src/puzzles/all/locales/*.ts', { eager: true });

export const LANGUAGES = ['en', ...Object.keys(files).flatMap((file) => /([\w-]+)\.ts$/.exec(file)?.[1] ?? [])];
