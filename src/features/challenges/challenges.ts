/** Designed positions with stars: the puzzle's own, or the host's. */
import type { TemplateResult } from 'lit';
import { canonical } from '../../core/json.js';
import { valueOf } from '../../core/lazy.js';
import { causeOf } from '../../core/shape.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Advice, Button, Screen } from '../../element/screen.js';
import type { Change } from '../../engine/changes.js';
import { identify, type Identity } from '../../engine/identity.js';
import type { GameChoice, TitledChallenge } from '../../engine/settings.js';
import { RIGHT } from '../../kit/icons.js';
import type { Translate } from '../../kit/stage.js';
import { cardStyles } from '../common/cards.js';
import { readHostSet } from './host-set.js';
import { CHALLENGES } from './messages.js';
import { path, type Stop } from './path.js';
import { pathStyles } from './styles.js';

interface Stars {
  readonly stars: Record<string, number | undefined>;
}

const titleOf = ({ title, name }: TitledChallenge, t: Translate): string => title ?? t(`challenge-${name}`);

class Challenges implements Feature {
  readonly messages = CHALLENGES;
  readonly styles = [cardStyles, pathStyles];
  readonly #context: FeatureContext;
  #set?: { readonly given: readonly object[] | null; readonly games: readonly Identity[] };
  /** The fault that the host was last told of, so that it is told once. */
  #fault = '';

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  deal(identity: Identity, { challenge }: GameChoice): Identity {
    const games = this.#games;
    if (typeof challenge !== 'number') return (!challenge && games.find(({ id }) => id === identity.id)) || identity;
    const isHostsFault = !games[challenge - 1] && challenge === this.#context.dealer.host.challenge;
    if (isHostsFault) this.#complain(`challenge must be a whole number from 1 to ${games.length}, not "${challenge}"`);
    return games[challenge - 1] ?? identity;
  }

  observe(change: Change): void {
    if (change.type !== 'moved' || !change.game?.state.over) return;
    const { identity, store, stars = 0 } = this.#context.attempt;
    if (!identity.challenge?.number) return;
    const key = this.#starKey(identity);
    store.update<Stars>(this.#entry, (old) => ({
      stars: { ...old?.stars, [key]: Math.max(old?.stars[key] ?? 0, stars) },
    }));
  }

  title({ snapshot, t }: Screen): string | undefined {
    const { number, title } = snapshot.game.identity.challenge ?? {};
    return number ? title || t('challenge-number', { number }) : undefined;
  }

  advice({ snapshot: { game, scene }, t }: Screen): Advice | undefined {
    const { challenge } = game.identity;
    if (!challenge?.number || !game.fresh || scene) return undefined;
    const text = challenge.note ?? t(`challenge-${challenge.name}-idea`);
    return text ? { text, kind: 'tip' } : undefined;
  }

  lines(place: string, { snapshot, t }: Screen): string[] {
    const { challenge } = snapshot.game.identity;
    if (place !== 'share-game' || !challenge?.number) return [];
    return [t('challenge-number', { number: challenge.number }), titleOf(challenge, t)];
  }

  render(place: string, screen: Screen): TemplateResult | undefined {
    return place === 'picker' && this.#games.length ? path(screen, this.#stops(screen)) : undefined;
  }

  buttons(screen: Screen): Button[] {
    const { snapshot, host, send, t } = screen;
    const { card, game, locked } = snapshot;
    const opener = (challenge: number, id: string, label: string): Button => ({
      id,
      label,
      place: 'inset',
      disabled: locked,
      press: () => send({ type: 'choose', choice: { challenge }, afresh: true }),
    });
    if (card?.name === 'picker') {
      return this.#stops(screen).map(({ title, stars }, index) => {
        const number = index + 1;
        const text = [title, t('stars-of', { count: stars, total: 3 })].filter(Boolean).join(t('list-separator'));
        return opener(number, `challenge-${number}`, t('named', { name: t('challenge-number', { number }), text }));
      });
    }
    const next = (game.identity.challenge?.number ?? Infinity) + 1;
    if (card?.name !== 'end' || !host.picker || !game.stars || !this.#games[next - 1]) return [];
    return [{ ...opener(next, 'next-challenge', t('next-challenge')), icon: RIGHT, place: 'next', costly: true }];
  }

  get #entry(): string {
    return `${this.#context.puzzle.rules.name}:stars:`;
  }

  /** A host's set may be reordered or changed, so its stars go by the game and not by its number. */
  #starKey({ challenge, id }: Identity): string {
    return challenge?.title === undefined ? String(challenge?.number) : id;
  }

  #stops({ t }: Screen): Stop[] {
    const won = this.#context.attempt.store.read<Stars>(this.#entry)?.stars;
    return this.#games.map((game) => ({
      title: titleOf(game.challenge as TitledChallenge, t),
      stars: won?.[this.#starKey(game)] ?? 0,
    }));
  }

  get #games(): readonly Identity[] {
    const { puzzle, dealer } = this.#context;
    const given = dealer.host.challenges;
    if (this.#set?.given === given) return this.#set.games;
    const games = this.#list(given).map((challenge, index) => ({
      ...identify(puzzle, { ...challenge, rules: challenge.rules ?? 1 }),
      challenge: { ...challenge, number: index + 1 },
      choice: { challenge: index + 1 },
    }));
    this.#set = { given, games };
    return games;
  }

  /** A host's set that makes no sense falls back to the puzzle's own. */
  #list(given: readonly object[] | null): readonly TitledChallenge[] {
    const { rules, challenges } = this.#context.puzzle;
    try {
      if (given) return readHostSet(rules, given);
    } catch (error) {
      this.#complain(causeOf(error));
    }
    return valueOf(challenges)?.list ?? [];
  }

  #complain(reason: string): void {
    const fault = canonical([reason, this.#context.dealer.host.challenges]);
    if (fault !== this.#fault) this.#context.report({ type: 'error', code: 'bad-attribute', reason });
    this.#fault = fault;
  }
}

export const create = (context: FeatureContext): Feature => new Challenges(context);
