/** Lists the live puzzle's events as they come, the newest first. */
import { EVENT_TYPES } from '../src/element/page-events.js';
import { byId } from './page.js';

const KEPT = 40;

/** Records and lists of events are too long for a line. */
const brief = (key: string, value: unknown): unknown => (key === 'record' || key === 'events' ? '…' : value);

export function logEvents(): void {
  const list = byId('events');
  for (const type of EVENT_TYPES) {
    byId('live').addEventListener(type, ({ detail }) => {
      const line = document.createElement('li');
      line.append(
        Object.assign(document.createElement('b'), { textContent: type }),
        ` ${JSON.stringify(detail, brief)}`,
      );
      list.prepend(line);
      list.children[KEPT]?.remove();
    });
  }
}
