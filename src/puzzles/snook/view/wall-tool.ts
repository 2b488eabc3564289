/** The wall in hand, for a player who lays pieces one by one. */
import { clamp, sameCell } from '../../../core/index.js';
import { contains, HANDLED, play, type Pointer, type Reply, type Stage } from '../../../kit/index.js';
import { DX, DY } from '../rules/floor.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import { PIECES, type SnookMove, type SnookState } from '../rules/state.js';
import { type Layout, squareAt } from './layout.js';
import { type Aim, laying, liftNear, wallMove } from './walling.js';
import type { SnookWords } from './words.js';

type Answer = Reply<SnookMove>;

export class WallTool {
  active = false;
  /** It outlasts the wall in hand, so that the next one starts where the last was. */
  aim: Aim = { piece: 'L', square: [4, 4], turn: 0 };
  /** A wall has just been laid or lifted here. The floor is then shown as it is, until the aim changes. */
  resting = false;
  readonly #stage: Stage<SnookState, SnookMove>;
  readonly #words: SnookWords;

  constructor(stage: Stage<SnookState, SnookMove>, words: SnookWords) {
    this.#stage = stage;
    this.#words = words;
  }

  toggle(): Answer {
    const stage = this.#stage;
    this.active = !this.active;
    this.resting = false;
    stage.motion.skip();
    stage.sound('pick');
    stage.say(this.active ? this.#words.t(`prompt-wall-${stage.device}`) : this.#words.guidance());
    if (this.active) stage.focus('floor');
    return HANDLED;
  }

  adjust(change: Partial<Aim>): Answer {
    this.aim = { ...this.aim, ...change };
    this.resting = false;
    this.#stage.say(this.#words.aim(this.aim));
    return HANDLED;
  }

  steer(heading: number): Answer {
    const [x, y] = this.aim.square;
    return this.adjust({ square: [clamp(x + DX[heading], 0, WIDTH - 1), clamp(y + DY[heading], 0, HEIGHT - 1)] });
  }

  turn(by: number = 1): Answer {
    return this.adjust({ turn: (this.aim.turn - by) & 3 });
  }

  lay(): Answer {
    return play(laying(this.aim));
  }

  lift(): Answer {
    const move = liftNear(this.#stage.state, this.aim);
    return move ? play(move) : { refuse: this.#words.t('no-wall-here') };
  }

  /** Lifts the wall under the piece, or else lays the piece. */
  press(): Answer {
    return play(wallMove(this.#stage.state, this.aim));
  }

  key(key: string): Answer {
    const piece = PIECES[Number(key) - 1];
    if (piece) return this.adjust({ piece });
    if (key === 'z') return this.turn();
    if (key === 'Delete' || key === 'Backspace') return this.lift();
    return key === 'Escape' ? this.toggle() : undefined;
  }

  pointer(pointer: Pointer, layout: Layout): Answer {
    const { gesture, from, touch, button } = pointer;
    if (gesture === 'cancel' || gesture === 'leave' || !contains(layout.floor, pointer)) return undefined;
    if (from && from.twin !== 'floor') return undefined;
    const square = squareAt(layout, pointer);
    const moved = !sameCell(square, this.aim.square);
    if (moved && !(touch && gesture === 'press')) [this.aim, this.resting] = [{ ...this.aim, square }, false];
    if (gesture !== 'tap') return HANDLED;
    if (touch ? !moved : button === 'right') return this.turn();
    return !touch && button === 'main' ? this.press() : HANDLED;
  }
}
