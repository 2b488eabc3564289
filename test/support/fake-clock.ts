const realNow = performance.now.bind(performance);
let ahead = 0;
let tickFake;
const runningNow = () => realNow() + ahead;
performance.now = runningNow;

/** Moves `performance.now` on at once, in place of waiting. */
export function letTimePass(ms) {
  if (tickFake) tickFake(ms);
  else ahead += ms;
}

/** Stops `performance.now`, until the function that is returned is called. */
export function holdTime() {
  const before = performance.now;
  const now = before();
  performance.now = () => now;
  return () => (performance.now = before);
}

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
  const clock = {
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
      tickFake = undefined;
      ahead = Math.max(ahead, now - realNow());
      performance.now = runningNow;
      Object.assign(window, real);
    },
  };
  tickFake = clock.tick;
  return clock;
}
