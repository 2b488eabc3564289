/** Makes the custom elements manifest from the source's doc comments. Each tag lists its whole public surface. */
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type { CustomElementDeclaration, JavaScriptModule, Package } from 'custom-elements-manifest';
import { fromRoot, puzzles } from '../project.mjs';

export type Tag = CustomElementDeclaration & { tagName: string };

const BASES = ['settings/properties.ts', 'settings/settings-element.ts', 'puzzle-element.ts'].map(
  (file) => `src/element/${file}`,
);
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'] as const;

interface Entry {
  name: string;
  privacy?: string;
  static?: boolean;
  inheritedFrom?: object;
}

/** What a subclass overrides to describe its puzzle, and what the browser calls, are not for hosts. */
const isPublic = ({ name, privacy = 'public', static: isStatic }: Entry): boolean =>
  privacy === 'public' && /^(?!#|\[)/.test(name) && !(isStatic && /^(observedAttributes|puzzle|styles)$/.test(name));

/** A tag with all that it inherits. The bases are not exported from the package, so nothing refers to them. */
function flatten(own: CustomElementDeclaration, bases: CustomElementDeclaration[]): CustomElementDeclaration {
  const lists = LISTS.map((list) => {
    const entries = [...bases, own].flatMap((each): Entry[] => each[list] ?? []);
    const byName = new Map(entries.map(({ inheritedFrom: _, ...entry }) => [entry.name, entry]));
    return [list, [...byName.values()].filter(isPublic)];
  });
  return { ...own, ...Object.fromEntries(lists), superclass: { name: 'LitElement', package: 'lit' } };
}

/** The analyzer reads only classes, and a puzzle's properties are described by interfaces. */
function classesIn(path: string): CustomElementDeclaration[] {
  const source = readFileSync(fromRoot(path), 'utf8');
  const text = source
    .replace(/^export interface (\w+)[^{]*\{/gm, 'export class $1 extends HTMLElement {')
    .replace(/^export const Puzzle/m, 'const _');
  const { modules } = create({ modules: [ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true)] });
  return (modules[0].declarations ?? []).filter(({ kind }) => kind === 'class') as CustomElementDeclaration[];
}

/** The analyzer leaves a getter's `@attr` and `@default` half read: an attribute takes what its property has. */
function linkAttributes(tag: Tag): Tag {
  const fields = tag.members?.filter((member) => member.kind === 'field') ?? [];
  const attributes = tag.attributes?.map((attribute) => {
    const fieldName = attribute.name.replace(/-(.)/g, (_all, letter: string) => letter.toUpperCase());
    const field = fields.find(({ name }) => name === fieldName);
    if (!field) return attribute;
    return { description: field.description, type: field.type, default: field.default, ...attribute, fieldName };
  });
  return { ...tag, attributes };
}

export function analyze(): Package {
  const bases = BASES.flatMap(classesIn);
  const modules = puzzles.map((puzzle): JavaScriptModule => {
    const tagName = `puzzle-${puzzle}`;
    const own = classesIn(`src/puzzles/${puzzle}/index.ts`).find((each) => each.tagName === tagName);
    if (!own) throw new Error(`Nothing in src/puzzles/${puzzle}/index.ts has the doc comment "@tagname ${tagName}".`);
    const path = `dist/lib/puzzles/${puzzle}/index.js`;
    const declaration = { name: own.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [linkAttributes({ ...flatten(own, bases), tagName, customElement: true })],
      exports: [
        { kind: 'js', name: own.name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  });
  return { schemaVersion: '1.0.0', modules };
}

export const tagsOf = (manifest: Package): Tag[] => manifest.modules.flatMap((module) => module.declarations as Tag[]);
