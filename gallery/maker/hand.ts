/** What the author has in hand: a tool with a variant for each of its choices, or the eraser. */
import type { GameState } from '../../src/core/rules.js';
import type { EditorPlace, EditorTool } from '../../src/kit/editor.js';

type Tools = readonly EditorTool<GameState>[];

/** A place, with what a press there does now. */
export interface Target extends EditorPlace<GameState> {
  readonly press: () => object;
  readonly strokes: boolean;
}

export class Hand {
  tool = 0;
  isErasing = false;
  readonly #picked = new Map<string, number>();

  /** A choice may have fewer variants than when it was made, after a change of level. */
  picked(tools: Tools, tool: number = this.tool): number[] {
    const { choices = [] } = tools[tool];
    return choices.map(({ variants }, choice) =>
      Math.min(this.#picked.get(`${tool} ${choice}`) ?? 0, variants.length - 1),
    );
  }

  pick(choice: number, variant: number): void {
    this.#picked.set(`${this.tool} ${choice}`, variant);
    this.isErasing = false;
  }

  /** Every place of every tool. */
  allPlaces(tools: Tools): (EditorPlace<GameState> & { strokes: boolean })[] {
    const places = tools.flatMap((tool, index) =>
      tool.places(this.picked(tools, index)).map((place) => ({ ...place, strokes: !!tool.strokes })),
    );
    return [...new Map(places.map((place) => [place.name, place])).values()];
  }

  targets(tools: Tools): Target[] {
    if (this.isErasing)
      return this.allPlaces(tools).flatMap((place) => (place.erase ? { ...place, press: place.erase } : []));
    const tool = tools[this.tool];
    const places = tool?.places(this.picked(tools)) ?? [];
    return places.flatMap((place) => (place.put ? { ...place, press: place.put, strokes: !!tool.strokes } : []));
  }
}
