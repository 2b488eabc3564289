/** All the built-in buttons, the features' and the element's own: listing them, finding one and pressing it. */
import { againButton, cardButtons, closeButton, pauseButton, undoButtons, viewButtons } from './buttons.js';
import type { FeatureEntry } from './feature.js';
import type { PuzzleAction } from './page-events.js';
import type { InputKind, Presenter } from './presenter.js';
import type { Button, Screen } from './screen.js';

export interface ButtonBoardNeeds {
  readonly entries: readonly FeatureEntry[];
  readonly presenter: Pick<Presenter, 'input' | 'guard'>;
  screen(): Screen;
}

export class ButtonBoard {
  readonly #needs: ButtonBoardNeeds;
  /** Whether the buttons behind "More" are unfolded. */
  moreOpen = false;

  constructor(needs: ButtonBoardNeeds) {
    this.#needs = needs;
  }

  list(screen: Screen, kind: InputKind = 'guarded'): Button[] {
    const { entries, presenter } = this.#needs;
    const own = viewButtons(screen, (press, folded) => {
      if (folded) this.moreOpen = false;
      presenter.input(kind, press);
    });
    const offered = [...entries, ...screen.features].flatMap((each) => each.buttons?.(screen) ?? []);
    // A row grows from its end, so the buttons that come and go stand first, where they move no other.
    const all = [...own, ...pauseButton(screen), ...offered, ...undoButtons(screen), ...againButton(screen)];
    return [...closeButton(screen), ...all, ...cardButtons(screen)];
  }

  /** Each id once, and usable if any button that has it is. */
  actions(screen: Screen): PuzzleAction[] {
    const actions = new Map<string, PuzzleAction>();
    for (const { id, label, disabled = false } of screen.buttons()) {
      if (actions.get(id)?.disabled ?? true) actions.set(id, { id, label, disabled });
    }
    return [...actions.values()];
  }

  /** The button of this id, if one can be pressed now. */
  find(id: string, kind: InputKind = 'guarded'): Button | undefined {
    return this.list(this.#needs.screen(), kind).find((button) => button.id === id && !button.disabled);
  }

  /** Returns whether there was such a button. */
  press(id: string, kind: InputKind): boolean {
    if (id === 'more') return this.#unfold(!this.moreOpen);
    const button = this.find(id, kind);
    const isAccident =
      button?.costly && kind === 'guarded' && this.#needs.presenter.guard.isSurprised(performance.now());
    if (!isAccident) button?.press();
    return !!button;
  }

  /** Presses the button that this key stands for, and returns whether there was one. */
  pressKey(key: string): boolean {
    const id = this.#needs
      .screen()
      .buttons()
      .find((button) => button.key === key)?.id;
    return !!id && this.press(id, 'guarded');
  }

  /** Closes the topmost thing that Escape or a press beside it can close, and returns whether there was one. */
  dismiss(): boolean {
    return this.moreOpen ? this.#unfold(false) : this.press('close', 'guarded') || this.press('cancel', 'guarded');
  }

  #unfold(open: boolean): true {
    this.moreOpen = open;
    void this.#needs.screen().update();
    return true;
  }
}
