/** Writes the types of the tags for React's JSX and the templates of Vue and Svelte, from the manifest. */
import type { Tag } from './manifest.js';

const doc = (text?: string): string => (text ? `/** ${text.replace(/\s+/g, ' ')} */\n  ` : '');

const field = (name: string, type: string, description?: string): string => `  ${doc(description)}'${name}'?: ${type};`;

/** Every settable property, and each attribute whose name differs from its property's. */
function settings({ name: element, members = [], attributes = [] }: Tag): string[] {
  return members.flatMap((member) => {
    if (member.kind !== 'field' || member.static || member.readonly) return [];
    // A bare `persist` reaches a framework as `true`, which the property takes but never gives.
    const bare = member.name === 'persist' ? ' | boolean' : '';
    const type = `${element}['${member.name}']${bare} | string | null | undefined`;
    const attribute = attributes.find(({ fieldName }) => fieldName === member.name);
    return [...new Set([member.name, attribute?.name ?? member.name])].map((key) =>
      field(key, type, member.description),
    );
  });
}

/** The imports, and an interface of props for each tag. `listener` names the prop that hears an event. */
function props(tags: Tag[], listener: (event: string) => string): string {
  const imports = tags.map(
    ({ name, tagName }) => `import type { ${name} } from './puzzles/${tagName.replace('puzzle-', '')}/index.js';`,
  );
  const interfaces = tags.map((tag) => {
    const listeners = (tag.events ?? []).map(({ name, description }) =>
      field(listener(name), `((event: GlobalEventHandlersEventMap['${name}']) => void) | undefined`, description),
    );
    return `export interface ${tag.name}Props {\n${[...settings(tag), ...listeners].join('\n')}\n}`;
  });
  return [imports.join('\n'), ...interfaces].join('\n\n');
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
    interface IntrinsicElements extends PuzzleTags {}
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
  interface GlobalComponents extends PuzzleTags {}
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
  interface SvelteHTMLElements extends PuzzleTags {}
}
`;
