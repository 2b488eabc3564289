// The block in the editor: its controls, and a preview that can be played. The post keeps only the settings.
(({ apiFetch, blockEditor, blocks, components, element, i18n }, { puzzles, loader, locales }) => {
  const { createElement: h, useEffect, useState } = element;
  const { Notice, PanelBody, RangeControl, SelectControl, Spinner, TextControl, ToggleControl } = components;
  const { __ } = i18n;

  const NAME = 'shoal-puzzles/puzzle';
  const PREVIEW_HEIGHT = 620;
  /** Milliseconds without a change, after which the preview is fetched again. */
  const TYPING_PAUSE = 200;

  const GAMES = {
    daily: __('The puzzle of the day', 'shoal-puzzles'),
    whole: __('A whole game', 'shoal-puzzles'),
    challenges: __('Challenges with stars', 'shoal-puzzles'),
    link: __('A link from the maker', 'shoal-puzzles'),
  };
  const THEMES = {
    '': __('Default', 'shoal-puzzles'),
    light: __('Light', 'shoal-puzzles'),
    dark: __('Dark', 'shoal-puzzles'),
  };

  const optionsOf = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

  /** The server's own markup in a page of its own, so that it works whether or not the editor lies in a frame. */
  function pageOf(markup) {
    const page = new DOMParser().parseFromString(markup, 'text/html');
    const notice = page.querySelector('.shoal-puzzles-notice')?.textContent;
    if (notice) return { notice };
    const puzzle = page.querySelector('.shoal-puzzles > *');
    puzzle.style.height = '100vh';
    page.body.replaceChildren(puzzle);
    page.body.style.margin = '0';
    const sources = [locales[puzzle.lang.split(/[-_]/)[0].toLowerCase()], loader].filter(Boolean);
    for (const src of sources) page.head.append(Object.assign(page.createElement('script'), { type: 'module', src }));
    return { html: `<!doctype html>${page.documentElement.outerHTML}` };
  }

  function Preview({ attributes, isSelected }) {
    const [{ html, notice }, setPreview] = useState({});
    useEffect(() => {
      let isWanted = true;
      // A game that the author tries here is not kept, and is no attempt of theirs.
      const data = { context: 'edit', attributes: { ...attributes, persist: false, share: false } };
      const timer = setTimeout(async () => {
        const preview = await apiFetch({ path: `/wp/v2/block-renderer/${NAME}`, method: 'POST', data })
          .then(({ rendered }) => pageOf(rendered))
          .catch(({ message }) => ({ notice: message }));
        if (isWanted) setPreview(preview);
      }, TYPING_PAUSE);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    }, [attributes]);

    if (notice) return h(Notice, { status: 'warning', isDismissible: false }, notice);
    if (!html) return h(Spinner);
    // The first click must reach the editor, which selects the block.
    const style = { display: 'block', width: '100%', border: 0, pointerEvents: isSelected ? 'auto' : 'none' };
    const height = attributes.height || PREVIEW_HEIGHT;
    return h('iframe', { key: html, title: __('Preview', 'shoal-puzzles'), srcDoc: html, height, style });
  }

  function Controls({ attributes, setAttributes }) {
    const { game, puzzle, difficulty, theme, height } = attributes;
    const field = (name, label) => ({
      label,
      value: attributes[name],
      onChange: (value) => setAttributes({ [name]: value }),
    });
    const toggle = (name, label) =>
      h(ToggleControl, { label, checked: attributes[name], onChange: (on) => setAttributes({ [name]: on }) });

    const linkField = h(TextControl, field('link', __('Link', 'shoal-puzzles')));
    const puzzleField = h(SelectControl, {
      ...field('puzzle', __('Puzzle', 'shoal-puzzles')),
      options: Object.entries(puzzles).map(([value, { title }]) => ({ value, label: title })),
      onChange: (name) => setAttributes({ puzzle: name, difficulty: Math.min(difficulty, puzzles[name].levels) }),
    });
    const levelField = h(RangeControl, {
      ...field('difficulty', __('Level', 'shoal-puzzles')),
      min: 1,
      max: puzzles[puzzle]?.levels,
    });
    const themeField = h(SelectControl, {
      label: __('Theme', 'shoal-puzzles'),
      value: theme ?? '',
      options: optionsOf(THEMES),
      onChange: (value) => setAttributes({ theme: value || undefined }),
    });
    const heightField = h(TextControl, {
      label: __('Height in pixels', 'shoal-puzzles'),
      help: __('Leave it empty to fit the screen.', 'shoal-puzzles'),
      type: 'number',
      value: height || '',
      onChange: (value) => setAttributes({ height: Math.max(0, parseInt(value, 10) || 0) }),
    });
    return h(
      PanelBody,
      { title: __('Settings', 'shoal-puzzles') },
      h(SelectControl, { ...field('game', __('Game', 'shoal-puzzles')), options: optionsOf(GAMES) }),
      game === 'link' ? linkField : puzzleField,
      game === 'whole' && levelField,
      themeField,
      heightField,
      toggle('persist', __('Keep games and streaks on the player’s device', 'shoal-puzzles')),
      toggle('share', __('Add a link to shared results', 'shoal-puzzles')),
      toggle('practice', __('Allow undo and hints', 'shoal-puzzles')),
    );
  }

  blocks.registerBlockType(NAME, {
    edit: (props) =>
      h(
        'div',
        blockEditor.useBlockProps(),
        h(blockEditor.InspectorControls, null, h(Controls, props)),
        h(Preview, props),
      ),
    save: () => null,
  });
})(window.wp, window.shoalPuzzles);
