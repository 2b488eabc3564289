/** Makes the custom elements manifest from the source's doc comments. Each tag lists its whole public surface. */
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type { CustomElementDeclaration, JavaScriptModule, Package } from 'custom-elements-manifest';
import { filesUnder, fromRoot, puzzles } from '../project.mjs';

export type Tag = CustomElementDeclaration & { tagName: string };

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

/** A class with all that it inherits. The bases are not exported from the package, so nothing refers to them. */
function flatten(own: CustomElementDeclaration, classes: CustomElementDeclaration[]): CustomElementDeclaration {
  const parent = classes.find(({ name }) => name === own.superclass?.name);
  const base = parent && flatten(parent, classes);
  const lists = LISTS.map((list) => {
    const entries: Entry[] = [...(base?.[list] ?? []), ...(own[list] ?? [])];
    const byName = new Map(entries.map(({ inheritedFrom: _, ...entry }) => [entry.name, entry]));
    return [list, [...byName.values()].filter(isPublic)];
  });
  return { ...own, ...Object.fromEntries(lists), superclass: { name: 'LitElement', package: 'lit' } };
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
  const sources = [...filesUnder('src/element'), ...puzzles.flatMap((name) => filesUnder(`src/puzzles/${name}`))]
    .map((path) => ({ path, text: readFileSync(fromRoot(path), 'utf8') }))
    .filter(({ text }) => /class \w+[^{]*extends \w*Element\b/.test(text))
    .map(({ path, text }) => ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true));
  const found = create({ modules: sources });
  const classes = found.modules
    .flatMap((module) => module.declarations ?? [])
    .filter((declaration) => declaration.kind === 'class') as CustomElementDeclaration[];

  const modules = puzzles.map((puzzle): JavaScriptModule => {
    const tagName = `puzzle-${puzzle}`;
    const own = classes.find((each) => each.tagName === tagName);
    if (!own) throw new Error(`No class in src/puzzles/${puzzle} has the doc comment "@tagname ${tagName}".`);
    const path = `dist/lib/puzzles/${puzzle}/index.js`;
    const declaration = { name: own.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [linkAttributes({ ...flatten(own, classes), tagName, customElement: true })],
      exports: [
        { kind: 'js', name: own.name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  });
  return { schemaVersion: found.schemaVersion, modules };
}

export const tagsOf = (manifest: Package): Tag[] => manifest.modules.flatMap((module) => module.declarations as Tag[]);
