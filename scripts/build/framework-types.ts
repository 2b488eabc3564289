/** Writes the types of the tags for React's JSX and the templates of Vue and Svelte, from the manifest. */
import type { Tag } from './manifest.js';

const doc = (text?: string): string => (text ? `/** ${text.replace(/\s+/g, ' ')} */\n  ` : '');

const field = (name: string, type: string, description?: string): string => `  ${doc(description)}'${name}'?: ${type};`;

/** Every settable property, and each attribute whose name differs from its property's. */
function settings({ members = [], attributes = [] }: Tag, typeOf: (property: string) => string): string[] {
  return members.flatMap((member) => {
    if (member.kind !== 'field' || member.static || member.readonly) return [];
    // A bare `persist` reaches a framework as `true`, which the property takes but never gives.
    const bare = member.name === 'persist' ? ' | boolean' : '';
    const type = `${typeOf(member.name)}${bare} | string | null | undefined`;
    const attribute = attributes.find(({ fieldName }) => fieldName === member.name);
    return [...new Set([member.name, attribute?.name ?? member.name])].map((key) =>
      field(key, type, member.description),
    );
  });
}

/** A tag with only the properties that all tags have. */
function sharedBy(tags: Tag[]): Tag {
  const isShared = (name: string): boolean => tags.every((tag) => tag.members?.some((each) => each.name === name));
  return { ...tags[0], members: tags[0].members?.filter(({ name }) => isShared(name)) };
}

/** A puzzle from another package is found in `HTMLElementTagNameMap`, and takes the shared props and its own options. */
const OUTSIDE_TAGS = `type OutsideName = Exclude<keyof HTMLElementTagNameMap & \`puzzle-\${string}\`, keyof PuzzleTags>;

type OutsideTag<Element extends HTMLElement> = Element extends { state: { options: infer Options } }
  ? Tag<Element, SharedProps<Element> & OptionProps<Options>>
  : Tag<Element, {}>;

type OptionProps<Options> = {
  [Name in keyof Options as string extends Name ? never : Name]?: Options[Name] | string | null | undefined;
};

type OutsideTags = { [Name in OutsideName]: OutsideTag<HTMLElementTagNameMap[Name]> };`;

/** The imports, and an interface of props for each tag. `listener` names the prop that hears an event. */
function props(tags: Tag[], listener: (event: string) => string): string {
  const imports = tags.map(
    ({ name, tagName }) => `import type { ${name} } from './puzzles/${tagName.replace('puzzle-', '')}/index.js';`,
  );
  const listeners = (tags[0].events ?? []).map(({ name, description }) =>
    field(listener(name), `((event: GlobalEventHandlersEventMap['${name}']) => void) | undefined`, description),
  );
  const declare = (name: string, fields: string[]): string =>
    `export interface ${name} {\n${[...fields, ...listeners].join('\n')}\n}`;
  const interfaces = tags.map((tag) =>
    declare(
      `${tag.name}Props`,
      settings(tag, (property) => `${tag.name}['${property}']`),
    ),
  );
  const shared = settings(sharedBy(tags), (property) => `Element['${property}' & keyof Element]`);
  return [imports.join('\n'), ...interfaces, declare('SharedProps<Element>', shared), OUTSIDE_TAGS].join('\n\n');
}

const entries = (tags: Tag[], type: (name: string) => string): string =>
  tags.map(({ name, tagName, description }) => `  ${doc(description)}'${tagName}': ${type(name)};`).join('\n');

export const reactTypes = (tags: Tag[]): string => `// Generated from custom-elements.json.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props(tags, (event) => `on${event}`)}

type Tag<Element, Props> = Props & Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props>;

interface PuzzleTags {
${entries(tags, (name) => `Tag<${name}, ${name}Props>`)}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends PuzzleTags, OutsideTags {}
  }
}
`;

export const vueTypes = (tags: Tag[]): string => `// Generated from custom-elements.json.
import type { HTMLAttributes, PublicProps } from 'vue';
${props(tags, (event) => `on-${event}`.replace(/-(.)/g, (_all, letter: string) => letter.toUpperCase()))}

type Tag<Element, Props> = new () => Element & { $props: Props & Omit<HTMLAttributes, keyof Props> & PublicProps };

interface PuzzleTags {
${entries(tags, (name) => `Tag<${name}, ${name}Props>`)}
}

declare module 'vue' {
  interface GlobalComponents extends PuzzleTags, OutsideTags {}
}
`;

export const svelteTypes = (tags: Tag[]): string => `// Generated from custom-elements.json.
import type { HTMLAttributes } from 'svelte/elements';
${props(tags, (event) => `on${event}`)}

type Tag<Element extends EventTarget, Props> = Props & Omit<HTMLAttributes<Element>, keyof Props>;

interface PuzzleTags {
${entries(tags, (name) => `Tag<${name}, ${name}Props>`)}
}

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends PuzzleTags, OutsideTags {}
}
`;
