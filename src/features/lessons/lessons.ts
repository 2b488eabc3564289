/** The guided lessons. They open from a button, or at once with `tutorial`. */
import type { TemplateResult } from 'lit';
import { valueOf } from '../../core/lazy.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Advice, Button, Screen } from '../../element/screen.js';
import type { Change } from '../../engine/changes.js';
import type { Command } from '../../engine/commands.js';
import type { Teaching } from '../../kit/puzzle.js';
import { sentences } from '../../kit/text/words.js';
import { lessonBar, lessonButtons } from './lesson-bar.js';
import { LessonScene } from './lesson-scene.js';
import { LESSONS } from './messages.js';
import { lessonStyles } from './styles.js';

class Lessons implements Feature {
  readonly messages = LESSONS;
  readonly styles = [lessonStyles];
  readonly #context: FeatureContext;
  readonly #lessons: Teaching['lessons'];
  /** The host's `tutorial`, as it was last acted on. */
  #tutorial = false;
  /** Whether this feature came before the first game. If so, `tutorial` was there from the start. */
  #atStart: boolean;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#lessons = valueOf(context.puzzle.teaching)?.lessons ?? {};
    this.#atStart = !context.started;
  }

  answer(_request: string, name: unknown): void {
    const command = this.#opening(typeof name === 'string' ? name : 'lesson');
    if (command) this.#context.ports.send(command);
  }

  next(): Command | undefined {
    const { dealer, attempt, preferences } = this.#context;
    const atStart = this.#atStart;
    this.#atStart = false;
    if (dealer.host.tutorial === this.#tutorial) return undefined;
    this.#tutorial = dealer.host.tutorial;
    if (!this.#tutorial) return this.#scene && { type: 'back-to-game' };
    // A returning player is not sent through the lesson again.
    const isReturning = atStart && attempt.store.lasting && (attempt.game.begun || preferences.hasSeen('lesson'));
    return isReturning ? undefined : this.#opening('lesson');
  }

  observe(change: Change): void {
    if (change.type === 'taught') this.#context.preferences.see('lesson');
  }

  buttons(screen: Screen): Button[] {
    const { card, locked } = screen.snapshot;
    const own = this.#scene ? lessonButtons(screen, this.#scene) : [];
    if (card?.name !== 'menu' && card?.name !== 'help') return own;
    const openers = Object.keys(this.#lessons).map((name, index): Button => ({
      id: name,
      label: screen.t(name),
      place: 'extra',
      primary: card.name === 'help' && !index,
      disabled: locked,
      press: () => this.answer('lesson', name),
    }));
    return [...own, ...openers];
  }

  render(place: string, screen: Screen): TemplateResult | undefined {
    return place === 'above' ? this.#scene && lessonBar(screen, this.#scene) : undefined;
  }

  advice({ t }: Screen): Advice | undefined {
    return this.#scene && { text: t(this.#scene.message) };
  }

  announce(change: Change, { snapshot, view, t }: Screen): string | undefined {
    if (change.type !== 'notice' || change.notice !== 'lesson-step') return undefined;
    return this.#scene ? sentences(t(this.#scene.message), snapshot.hint && view.locate?.()) : ' ';
  }

  get #scene(): LessonScene | undefined {
    const { scene } = this.#context;
    return scene instanceof LessonScene ? scene : undefined;
  }

  #opening(name: string): Command | undefined {
    const steps = this.#lessons[name];
    return steps && { type: 'open-scene', scene: new LessonScene(this.#context.puzzle, steps, 0) };
  }
}

export const create = (context: FeatureContext): Feature => new Lessons(context);
