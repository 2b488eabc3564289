/** A shared result links to its game. Opening such a link deals that game, with the friend's result to beat. */
import { html } from 'lit';
import { causeOf } from '../../core/shape.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Button, CardContent, Screen } from '../../element/screen.js';
import type { Command, Rival } from '../../engine/commands.js';
import type { Gauge } from '../../kit/overlay.js';
import type { Translate } from '../../kit/stage.js';
import { linkIn, linkTo, withoutLink } from './address.js';
import { commandFor, linkFor, resultOf } from './games.js';
import { LINKS } from './messages.js';
import { isIntact, puzzleIn, readToken, writeToken } from './token.js';

const starsInText = (stars: number): string => '★'.repeat(stars);

/** Above 0 if ours is the better. Stars count first, then the fewer tries, and points last. */
function compare(ours: Omit<Rival, 'id'>, theirs: Rival): number {
  const byStars = (ours.stars ?? 0) - (theirs.stars ?? ours.stars ?? 0);
  const byTries = ours.stars ? (theirs.try ?? 0) - (ours.try ?? 0) : 0;
  return Math.sign(byStars || byTries || ours.score - theirs.score);
}

function inWords({ score, stars, try: number }: Rival, t: Translate): string {
  if (!stars) return t('number', { number: score });
  return number
    ? t('beat-on-try', { stars: starsInText(stars), number })
    : `${starsInText(stars)} ${t('number', { number: score })}`;
}

class Links implements Feature {
  readonly messages = LINKS;
  readonly #context: FeatureContext;
  /** The link that was obeyed, in case the page may not change its own address. */
  #obeyed?: string;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  next(): Command | undefined {
    const { dealer, ports } = this.#context;
    const text = linkIn(ports.window().location.href);
    if (text === undefined) this.#obeyed = undefined;
    if (text === undefined || text === this.#obeyed || dealer.host.shareUrl === null || !this.#isOurs(text))
      return undefined;
    const command = this.#read(text);
    if (command) this.#takeFromAddress(text);
    return command;
  }

  gauges({ snapshot: { game, scene }, t }: Screen): Gauge[] {
    if (!game.rival || scene) return [];
    const { stars, score } = game.rival;
    return [{ label: t('goal-beat'), value: stars ? starsInText(stars) : t('number', { number: score }) }];
  }

  lines(place: string, { snapshot: { game }, host, t }: Screen): (string | undefined)[] {
    const { puzzle, ports } = this.#context;
    if (place === 'link' && host.shareUrl !== null) {
      return [linkTo(host.shareUrl, writeToken(puzzle.rules.name, linkFor(this.#context)), ports.window())];
    }
    if (place !== 'contest' || !game.rival) return [];
    const verdict = ['beat-no', 'beat-tie', 'beat-yes'][compare(resultOf(this.#context), game.rival) + 1];
    return [t(verdict, { score: inWords(game.rival, t) })];
  }

  card(name: string, { t }: Screen): CardContent | undefined {
    return name === 'bad-link'
      ? { title: t('bad-link'), part: 'question', body: html`<p>${t('bad-link-note')}</p>` }
      : undefined;
  }

  buttons({ snapshot, send, t }: Screen): Button[] {
    const press = (): void => send({ type: 'close-card' });
    return snapshot.card?.name === 'bad-link' ? [{ id: 'yes', label: t('bad-link-yes'), place: 'card', press }] : [];
  }

  /** A link whose very name is damaged is the first puzzle's to tell of. */
  #isOurs(text: string): boolean {
    const { puzzle, ports } = this.#context;
    if (!ports.element.isConnected) return false;
    const name = puzzleIn(text);
    if (name === puzzle.rules.name) return true;
    return !isIntact(text) && !(name && ports.window().document.getElementsByTagName(`puzzle-${name}`).length);
  }

  #read(text: string): Command | undefined {
    try {
      return commandFor(this.#context, readToken(text));
    } catch (error) {
      this.#context.report({
        type: 'error',
        code: 'bad-link',
        reason: `The shared link cannot be opened: ${causeOf(error)}`,
      });
      return { type: 'open-card', card: { name: 'bad-link', quiet: true } };
    }
  }

  /** A link is obeyed once: neither a reload nor another element on the page finds it again. */
  #takeFromAddress(text: string): void {
    const { history, location } = this.#context.ports.window();
    this.#obeyed = text;
    try {
      history.replaceState(history.state, '', withoutLink(location.href));
    } catch {
      // A sandboxed frame may not.
    }
  }
}

export const create = (context: FeatureContext): Feature => new Links(context);
