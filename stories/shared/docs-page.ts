/** A puzzle's docs page: a game with its controls, the reference, and then every state. */
import { Controls, Description, Heading, Markdown, Primary, Stories, Title } from '@storybook/addon-docs/blocks';
import { createElement as h, Fragment, type ReactElement } from 'react';

export const docsPage = (reference: string): ReactElement =>
  h(
    Fragment,
    null,
    h(Title),
    h(Description),
    h(Primary),
    h(Heading, null, 'Attributes'),
    h(Controls),
    h(Markdown, { children: reference }),
    h(Stories, { title: 'States', includePrimary: false }),
  );
