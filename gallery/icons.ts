/** The pages' icons, each a path in a box of 24 by 24. */
import { html, type TemplateResult } from 'lit';

export const ERASER = 'M9 19l-5-5 9-9 7 7-7 7zM8.5 9.5l7 7M9 19h11';
export const REDO = 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13';
export const UNDO = 'M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11';
export const PLUS = 'M12 5v14M5 12h14';

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
