/** Replaces the page's timers and `performance.now` with ones that a test drives. */
export function fakeClock() {
  const real = { setTimeout: window.setTimeout, clearTimeout: window.clearTimeout };
  const timers = new Map();
  let now = Math.ceil(performance.now());
  let lastId = 1e9;
  performance.now = () => now;
  window.setTimeout = (run, ms = 0) => {
    timers.set(++lastId, { run, at: now + ms });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout.call(window, id);
  return {
    get pending() {
      return timers.size;
    },
    tick(ms) {
      const end = now + ms;
      for (let next; (next = [...timers].sort((a, b) => a[1].at - b[1].at).find(([, { at }]) => at <= end));) {
        timers.delete(next[0]);
        now = Math.max(now, next[1].at);
        next[1].run();
      }
      now = end;
    },
    restore() {
      delete performance.now;
      Object.assign(window, real);
    },
  };
}
