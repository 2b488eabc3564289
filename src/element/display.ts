/** Gathers what is on screen now into the data that the templates take, and finds and presses the built-in buttons. */
import type { TemplateResult } from 'lit';
import type { Reply } from '../kit/input.js';
import { buttonsFor } from './buttons.js';
import type { ElementLater } from './later-parts.js';
import type { PuzzleAction } from './page-events.js';
import type { InputKind } from './presenter.js';
import type { Button, CardContent, Commands, Local, Screen } from './screen.js';
import { frame, type FrameParts } from './ui/frame.js';

export interface DisplayNeeds extends Pick<Commands, 'send' | 'restart' | 'share'> {
  screen(): Omit<Screen, 'local'>;
  later(): ElementLater | undefined;
  input(kind: InputKind, press: () => Reply): void;
  allowsCostly(): boolean;
  requestUpdate(): void;
}

export class Display {
  readonly #needs: DisplayNeeds;
  #local: Local = {};

  constructor(needs: DisplayNeeds) {
    this.#needs = needs;
  }

  get screen(): Screen {
    return { ...this.#needs.screen(), local: this.#local };
  }

  /** The name of the card that is shown. With `chrome="none"`, the end is the host's to show. */
  get card(): string | undefined {
    const { snapshot, host } = this.#needs.screen();
    const name = snapshot.cover?.is;
    if (name === 'paused' || name === 'question') return name;
    return this.#needs.later() && !(host.chrome === 'none' && name === 'end') ? name : undefined;
  }

  /** Each id once, and usable if any button that has it is. */
  get actions(): PuzzleAction[] {
    const actions = new Map<string, PuzzleAction>();
    for (const { id, label, disabled = false } of this.#buttons('scripted')) {
      if (actions.get(id)?.disabled ?? true) actions.set(id, { id, label, disabled });
    }
    return [...actions.values()];
  }

  /** The button of this id, if one can be pressed now. */
  find(id: string, kind: InputKind = 'guarded'): Button | undefined {
    return this.#buttons(kind).find((button) => button.id === id && !button.disabled);
  }

  /** Returns whether there was such a button. */
  press(id: string, kind: InputKind): boolean {
    if (id === 'more') {
      this.setLocal({ moreOpen: !this.#local.moreOpen });
      return true;
    }
    const button = this.find(id, kind);
    if (button && !(button.costly && kind === 'guarded' && !this.#needs.allowsCostly())) button.press();
    return !!button;
  }

  /** Closes the topmost thing that Escape or a press beside it can close, and returns whether there was one. */
  dismiss(): boolean {
    if (!this.#local.moreOpen) return this.press('close', 'guarded') || this.press('cancel', 'guarded');
    this.setLocal({ moreOpen: false });
    return true;
  }

  setLocal(local: Local | undefined): void {
    this.#local = local ? { ...this.#local, ...local } : {};
    this.#needs.requestUpdate();
  }

  render(parts: Omit<FrameParts, 'buttons'>): TemplateResult {
    const [screen, later, commands] = [this.screen, this.#needs.later(), this.#commands('guarded')];
    const buttons = this.#buttons('guarded');
    const { cover, mode } = screen.snapshot;
    const card = (): CardContent | undefined => {
      if (cover?.is === 'paused') return { title: screen.t('paused') };
      return cover?.is === 'question' ? { title: cover.text } : later?.card(screen, buttons, commands);
    };
    return frame(screen, {
      ...parts,
      buttons,
      card: this.card ? card() : undefined,
      lessonBar: mode.is === 'lesson' ? later?.lessonBar(screen, mode.lesson, buttons) : undefined,
      replayBar: mode.is === 'replay' ? later?.replayBar(screen, mode.replay, buttons, commands) : undefined,
    });
  }

  #buttons(kind: InputKind): Button[] {
    const [screen, commands] = [this.screen, this.#commands(kind)];
    return [...buttonsFor(screen, commands), ...(this.#needs.later()?.buttons(screen, commands) ?? [])];
  }

  #commands(kind: InputKind): Commands {
    const { send, restart, share, input } = this.#needs;
    return { send, restart, share, act: (press) => input(kind, press), setLocal: (local) => this.setLocal(local) };
  }
}
