/** What Snook's view shows before a move is what the move then does, and with no guidance it gives nothing away. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { snookBot } from '../../src/puzzles/snook/bot/bot.js';
import { cellsIn } from '../../src/core/grid.js';
import { hintFor } from '../../src/core/playbook.js';
import { Random } from '../../src/core/random.js';
import { isWanted, sewnBy } from '../../src/puzzles/snook/rules/cloth.js';
import { planned } from '../../src/puzzles/snook/rules/plan.js';
import { previewGo } from '../../src/puzzles/snook/rules/preview.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { stillStage } from '../../src/kit/stage.js';
import { SNOOK_TEACHING } from '../../src/puzzles/snook/teaching/messages.js';
import { figureBox, pointOf } from '../../src/puzzles/snook/view/layout.js';
import { SNOOK } from '../../src/puzzles/snook/view/messages.js';
import { heartsFor } from '../../src/puzzles/snook/view/orders.js';
import { outOfReach } from '../../src/puzzles/snook/view/reach.js';
import { help, lesson, outfits, SHOP } from '../../src/puzzles/snook/teaching/teaching.js';
import { tips } from '../../src/puzzles/snook/view/tips.js';
import { SnookView } from '../../src/puzzles/snook/view/view.js';
import { drawnTo, startWay, steered } from '../../src/puzzles/snook/view/way.js';
import { SnookWords } from '../../src/puzzles/snook/view/words.js';
import { playAll } from '../support/contract.js';
import { sweep } from '../support/sweep.js';
import { signedIn, translate, twinOf } from '../support/view.js';

const t = translate({ ...SNOOK, ...SNOOK_TEACHING });

/** A view whose replies are played, as the element plays them. */
function screenOf(state, parts = {}) {
  const said = [];
  const stage = stillStage({ state, t, say: (text) => said.push(text), ...parts });
  const view = new SnookView(stage);
  view.resize(360, 592);
  const answer = (reply) => {
    reply?.moves?.forEach((move, index) => {
      const [before, result] = [stage.state, snook.play(stage.state, move)];
      assert.ok(result.ok, JSON.stringify(move));
      stage.state = result.state;
      said.push(view.moved(move, result.events, before, index < reply.moves.length - 1));
    });
    stage.motion.skip();
    return reply;
  };
  const control = (id) => view.actions().find((action) => action.id === id && !action.disabled);
  const press = (id) => answer((control(id) ?? twinOf(view, id)).press());
  const hearts = () => view.twins().flatMap(({ twins }) => twins.filter(({ label }) => label.includes('has a heart')));
  return { stage, view, said, answer, control, press, hearts, words: new SnookWords(stage) };
}

/** The start of every turn of some of the bot's games. */
function* turns(games) {
  for (let game = 0; game < games; game++) {
    let state = snook.start({ seed: `view-${game}`, difficulty: (game % 7) + 1 });
    for (; !state.over; state = playAll(snook, state, ...snookBot(state)).state) yield state;
  }
}

const servings = (shop) => previewGo(shop).events.filter(({ type }) => type === 'serve');
const rack = (things) => Array.from({ length: 6 }, (_, index) => things[index] ?? null);
const start = (setup) => snook.start({ seed: 'view', setup: { ...SHOP, ...setup } });
const SPOTTED = { color: 'c', pattern: 'spots' };

describe('Snook’s hearts', () => {
  it('each lead to the garment shown, by a path that fits, and spoil no earlier order', () => {
    const seen = { orders: 0, second: 0, wild: 0, worker: 0 };
    function followEach(state, random, isSecond) {
      for (const first of heartsFor(state)) {
        const { stage, press, hearts, view, words } = screenOf(state);
        press(first);
        if (view.targets()[0] === 'wildcard') seen.wild += Number(!!press('wildcard'));
        let [next, shown] = [];
        do {
          assert.ok(hearts().length, `a heart follows ${first} in ${state.seed}`);
          next = random.pick(hearts());
          if (next.part === 'worker') [shown] = /(?<=sews )[^,]+/.exec(next.label);
          assert.ok(press(next.id).moves.length);
        } while (next.part === 'worker');

        const served = servings(stage.state).find(({ customer }) => `customer-${customer}` === next.id);
        assert.ok(isWanted(state.customers[served.customer], served.garment));
        if (shown) assert.equal(words.thing(served.garment), shown);
        assert.ok(previewGo(stage.state).trips.every(({ outcome }) => outcome === 'good'));
        const pairs = (shop) => servings(shop).map(({ customer, garment }) => `${customer} ${words.thing(garment)}`);
        assert.deepEqual(
          pairs(state).filter((pair) => !pairs(stage.state).includes(pair)),
          [],
        );
        seen.orders++;
        seen.second += Number(isSecond);
        seen.worker += Number(!!shown);
        if (!isSecond) followEach(stage.state, random, true);
      }
    }
    for (const state of turns(sweep(7, 70))) followEach(state, new Random(state.random), false);
    assert.ok(seen.orders > 200 && seen.second > 100 && seen.worker > 40 && seen.wild > 0, JSON.stringify(seen));
  });

  it('keep a bolt off the wildcard unless it is asked for', () => {
    const state = snook.start({ seed: 's81' });
    for (const [index, bolt] of state.shelf.entries()) {
      for (const [worker, tailor] of bolt ? state.workers.entries() : []) {
        const { stage, press } = screenOf(state);
        press(`shelf-${index}`);
        const { refuse } = press(`worker-${worker}`);
        const sewn = previewGo(stage.state).events.find(({ type }) => type === 'sew');
        assert.deepEqual(refuse ?? sewn.garment, refuse ? SNOOK['only-by-wildcard'] : sewnBy(tailor, bolt));
      }
    }
  });

  it('leave a busy worker, who takes no second bolt', () => {
    const { press, hearts } = screenOf(start({ shelf: rack({ 3: SPOTTED, 4: SPOTTED }) }));
    for (const id of ['shelf-4', 'worker-1', 'customer-0', 'shelf-3']) press(id);
    assert.ok(!hearts().some(({ id }) => id === 'worker-1'));
    assert.equal(press('worker-1').refuse, SNOOK['worker-busy']);
  });

  it('go to every customer once a garment is to fetch the cookie', () => {
    const hangers = rack({ 2: { kind: 'pants', color: 'a', pattern: 'solid' } });
    const { stage, view, press, hearts } = screenOf(start({ hangers, cookie: { x: 7, y: 3 } }));
    press('hanger-2');
    assert.deepEqual([hearts(), view.targets()], [[], ['cookie']]);
    press('cookie');
    assert.deepEqual([hearts().length, view.prompt()], [2, SNOOK['prompt-cookie']]);
    press('customer-1');
    assert.equal(servings(stage.state)[0].verdict, 'cookie');
  });
});

describe('Snook’s advice and previews', () => {
  it('lead to a first score from any opening, also one in which no order can be filled', () => {
    let barren = 0;
    for (let seed = 0; seed < sweep(150, 1500); seed++) {
      const { stage, view, press } = screenOf(snook.start({ seed: `s${seed}`, difficulty: (seed % 2) + 1 }));
      barren += Number(view.prompt() === SNOOK['prompt-stock']);
      for (let presses = 0; !stage.state.turns; presses++) {
        assert.ok(presses < 6, `s${seed}`);
        assert.equal(press(view.targets()[0]).refuse, undefined, `s${seed}`);
      }
      assert.ok(stage.state.score > 0, `s${seed}`);
    }
    assert.ok(barren > 0);
  });

  it('give the points that Go, a restock and closing then score', () => {
    let previews = 0;
    for (const state of turns(sweep(4, 40))) {
      const random = new Random(state.random);
      const { stage, view, press, control } = screenOf(state);
      const gain = (move) => snook.play(stage.state, move).state.score - stage.state.score;
      for (let presses = 0; presses < 12; presses++) {
        stage.pointed = random.pick(view.twins().flatMap(({ twins }) => twins)).id;
        const preview = view.preview();
        if (press(stage.pointed).moves?.length && preview.startsWith('Go scores')) {
          assert.equal(signedIn(preview), gain({ type: 'go' }), preview);
          previews++;
        }
        for (const id of ['go', 'restock', 'close-shop'].filter(control)) {
          const { moves, ask } = control(id).press();
          assert.equal(signedIn(ask?.text ?? control(id).label), gain(moves[0]), id);
        }
      }
    }
    assert.ok(previews > 30, `${previews}`);
  });

  it('ring each press of a hint, at any guidance, and those presses make the hinted turn', () => {
    for (const state of turns(sweep(5, 35))) {
      const hint = { from: state, moves: snookBot(state) };
      const { stage, view, press } = screenOf(state, { hint, aid: ['full', 'wants', 'none'][state.turns % 3] });
      for (let presses = 0; stage.state.turns === state.turns && !stage.state.over; presses++) {
        assert.ok(presses < 20, `${state.seed} ${state.turns}`);
        press(view.targets()[0]);
      }
      assert.equal(stage.state.score, playAll(snook, state, ...hint.moves).state.score);
    }
  });

  it('call a wildcard out of reach where no good trip crosses it', () => {
    const shelf = rack([SPOTTED, SPOTTED, SPOTTED, SPOTTED, SPOTTED, SPOTTED]);
    const far = cellsIn(10, 8).filter(
      ([x, y]) => outOfReach(start({ shelf, wildcard: { x, y, kind: 'shirt' } })).length,
    );
    assert.ok(far.length >= 14 && far.every(([x, y]) => x % 9 === 0 || y % 7 === 0));
    const { view, press } = screenOf(snook.start({ seed: 's5' }));
    press(view.targets()[0]);
    for (const text of [twinOf(view, 'wildcard').label, press('wildcard').refuse])
      assert.match(text, /^Out of reach for now/);
  });

  it('show a wall that was just laid as laid, and not as about to be lifted', () => {
    const { stage, view, press } = screenOf(
      start({ shelf: rack({ 4: SPOTTED }), footprints: [{ from: 'shelf', index: 4 }] }),
    );
    for (const id of ['walls', 'left', 'up', 'turn', 'turn', 'turn', 'lay']) press(id);
    assert.equal(previewGo(stage.state).trips[0].outcome, 'good');
    assert.equal(signedIn(view.preview()), previewGo(stage.state).points);
  });
});

describe('Snook’s drawn ways', () => {
  it('are where the thing then goes, and leave every other path as it was', () => {
    let finished = 0;
    for (const state of turns(sweep(7, 70))) {
      const random = new Random(state.random);
      let shop = state;
      for (const source of [0, 1]
        .map((index) => ({ from: 'bench', index }))
        .concat({ from: 'shelf', index: state.shelf.findIndex(Boolean) })) {
        if (source.index < 0) continue;
        let way = startWay(shop, source);
        for (let step = 0; step < 40 && !way.place; step++) {
          const next =
            step % 2
              ? steered(shop, way, random.below(4))
              : drawnTo(shop, way, [random.between(0, 9), random.between(-1, 8)], step % 4 === 0);
          if (typeof next !== 'string') way = next;
        }
        if (!way.place) continue;
        const earlier = previewGo(shop).paths.map(({ squares }) => squares.join());
        shop = playAll(snook, shop, ...way.moves).state;
        const paths = previewGo(shop).paths;
        const own = paths.find((path) => path.source.from === source.from && path.source.index === source.index);
        assert.deepEqual([[...own.squares, own.exit], own.place], [way.squares, way.place]);
        assert.deepEqual(
          paths
            .filter((path) => path !== own)
            .map(({ squares }) => squares.join())
            .sort(),
          earlier.sort(),
        );
        finished++;
      }
    }
    assert.ok(finished > 60, `${finished}`);
  });

  it('stay straight under a shaky stroke that overshoots its corner and ends beside the door', () => {
    const { stage, view, answer } = screenOf(start({ shelf: rack({ 1: SPOTTED }) }), { aid: 'wants' });
    const stroke = [
      [0, 2.3],
      [1, 2.6],
      [2, 1.4],
      [3, 2.2],
      [3.9, 2.4],
      [3.6, 3],
      [3.1, 3.2],
      [2.5, 4],
      [3.5, 5],
      [4, 6],
      [4.1, 7],
      [4, 8],
    ];
    stroke.forEach((point, index) => {
      const gesture = index < stroke.length - 1 ? 'drag' : 'drop';
      answer(
        view.pointer({
          ...pointOf(view.layout, point),
          gesture,
          touch: true,
          button: 'main',
          from: { x: 0, y: 0, twin: 'shelf-1' },
        }),
      );
    });
    const [{ bends, place }] = previewGo(stage.state).paths;
    assert.deepEqual([bends.map(({ at }) => at), place], [[[3, 2]], { to: 'bench', index: 0 }]);
  });
});

describe('Snook’s strokes', () => {
  /** Drags from a spot through some squares, a quarter of a square at a time, and returns the answer to letting go. */
  function stroke({ view, answer }, twin, ...corners) {
    const points = corners.slice(1).flatMap(([x, y], index) => {
      const [fromX, fromY] = corners[index];
      const steps = 4 * (Math.abs(x - fromX) + Math.abs(y - fromY));
      return Array.from({ length: steps }, (_, i) => [
        fromX + ((x - fromX) * (i + 1)) / steps,
        fromY + ((y - fromY) * (i + 1)) / steps,
      ]);
    });
    const send = (gesture, point) =>
      answer(
        view.pointer({
          ...pointOf(view.layout, point),
          gesture,
          touch: true,
          button: 'main',
          from: { x: 0, y: 0, twin },
        }),
      );
    for (const point of points) send('drag', point);
    return send('drop', points.at(-1));
  }
  const drawing = (setup) => screenOf(start({ shelf: rack({ 2: SPOTTED, 4: SPOTTED }), ...setup }), { aid: 'wants' });
  const pickups = ({ stage }) =>
    previewGo(stage.state).events.flatMap((event) => (event.type === 'pickup' ? event.item : []));

  it('keep the wildcard or the cookie that they were drawn through', () => {
    for (const [item, setup] of [
      ['shirt', { wildcard: { x: 2, y: 1, kind: 'shirt' } }],
      ['cookie', { cookie: { x: 2, y: 1, freshness: 5 } }],
    ]) {
      const screen = drawing(setup);
      stroke(screen, 'shelf-2', [0, 3], [2, 3], [2, 1], [3, 1], [3, 8]);
      assert.deepEqual(pickups(screen), [item]);
      assert.deepEqual(previewGo(screen.stage.state).paths[0].place, { to: 'bench', index: 0 });
    }
  });

  it('give up what they picked up when they are retraced', () => {
    const screen = drawing({ wildcard: { x: 5, y: 3, kind: 'shirt' } });
    stroke(screen, 'shelf-2', [0, 3], [5, 3], [3, 3], [3, 8]);
    assert.deepEqual([pickups(screen), screen.stage.state.footprints.length], [[], 1]);
  });

  it('say why they stop at a crate, or short of a bench that is taken', () => {
    assert.equal(stroke(drawing({ blocks: [[3, 3]] }), 'shelf-2', [0, 3], [3, 3]).refuse, SNOOK['way-blocked']);
    const screen = drawing({});
    stroke(screen, 'shelf-4', [0, 5], [3, 5], [3, 8]);
    assert.equal(stroke(screen, 'shelf-2', [0, 3], [3, 3], [3, 8]).refuse, SNOOK['way-taken']);
  });

  it('are shown as they were drawn in a lesson, also when they go elsewhere than its hint', () => {
    const hint = hintFor(
      snook,
      lesson.find(({ name }) => name === 'draw'),
    );
    const screen = screenOf(hint.from, { hint, teaching: true, aid: 'wants' });
    stroke(screen, 'hanger-2', [9, 3], [2, 3], [2, -1]);
    const { draft, traced } = screen.view.scene();
    assert.deepEqual(
      [draft, traced].map((shop) => previewGo(shop).paths[0].place.index),
      [1, 0],
    );
  });

  it('seat the worker or customer who was picked before them, in either order', () => {
    for (const presses of [
      ['shelf-4', 'worker-1'],
      ['worker-1', 'shelf-4'],
    ]) {
      const screen = drawing({});
      for (const id of presses) assert.equal(screen.press(id).refuse, undefined);
      stroke(screen, 'shelf-4', [0, 5], [3, 5], [3, 8]);
      screen.press('customer-0');
      stroke(screen, 'bench-0', [4, 7], [4, -1]);
      assert.deepEqual(
        servings(screen.stage.state).map(({ customer, verdict }) => [customer, verdict]),
        [[0, 'delighted']],
      );
    }
  });
});

describe('Snook’s shop', () => {
  const PANTS = { kind: 'pants', color: 'a', pattern: 'solid' };

  it('advises the cookie while a garment can be sold with it, and lets no tip hide that', () => {
    const { view } = screenOf(start({ storeroom: 0, hangers: rack({ 2: PANTS }), cookie: { x: 7, y: 3 } }));
    assert.deepEqual([view.prompt(), view.targets(), view.underWay()], [SNOOK['prompt-sweeten'], ['hanger-2'], true]);
  });

  it('says that the benches are full, and not that no path leads there', () => {
    const benches = SHOP.benches.map((bench) => ({ ...bench, garment: PANTS }));
    const counters = [1, 2].map((x) => ({ x, customer: null, garment: null }));
    const { press } = screenOf(start({ benches, counters, shelf: rack({ 4: SPOTTED }) }));
    press('shelf-4');
    assert.equal(press('worker-0').refuse, SNOOK['bench-full']);
  });

  it('takes a press on a seated customer’s counter for a press on them', () => {
    const counters = SHOP.counters.map((counter, index) => ({ ...counter, customer: index ? null : 0 }));
    const { stage, press } = screenOf(start({ counters, shelf: rack({ 4: SPOTTED }) }));
    press('shelf-4');
    press('counter-0');
    assert.deepEqual(
      servings(stage.state).map(({ customer }) => customer),
      [0],
    );
  });

  it('reads out its crates and walls', () => {
    const text = screenOf(start({ blocks: [[5, 2]], obstacles: [[2, 3, 'up']] })).view.describe();
    assert.ok(text.includes(`A crate. ${t('place', { column: 6, row: 3 })}.`), text);
    assert.ok(text.includes(`${t('place', { column: 3, row: 4 })}. Walls: up.`), text);
  });

  it('gives the shelf a group of its own, so that the arrows go through every place on it', () => {
    const [shelf] = screenOf(start({})).view.twins();
    assert.deepEqual(
      shelf.twins.map(({ id }) => id),
      [0, 1, 2, 3, 4, 5].map((index) => `shelf-${index}`),
    );
  });

  it('has people of one size wherever they stand', () => {
    const { view, stage } = screenOf(start({}));
    for (const id of ['worker-0', 'bench-0', 'customer-0', 'counter-0']) {
      assert.equal(figureBox(view.layout, stage.state, id, true).h, view.layout.stature, id);
    }
  });

  it('keeps the same buttons in the row all through a turn', () => {
    const { view, press } = screenOf(start({ shelf: rack({ 4: SPOTTED }) }));
    for (const id of ['shelf-4', 'worker-1', 'customer-0']) {
      press(id);
      assert.deepEqual(
        view.actions().flatMap((action) => (action.more ? [] : action.id)),
        ['reset', 'restock', 'go'],
      );
    }
  });
});

describe('Snook with no guidance', () => {
  it('says and rings the same, whatever the customers want', () => {
    let served = 0;
    for (const dealt of turns(sweep(3, 28))) {
      const moves = snookBot(dealt).slice(0, -1);
      // A cookie lies where the last trip ends, so an unwanted garment that arrives sooner would sweep it away.
      const [x, y] = previewGo(planned(dealt, moves))
        .trips.toSorted((a, b) => b.end - a.end)[0]
        ?.squares.at(-1) ?? [0, 0];
      const state = { ...dealt, cookie: dealt.cookie ?? { x, y, freshness: 1 } };
      // The same shop, in which each customer wears something else and so wants something else.
      const customers = state.customers.map((each) => ({
        ...each,
        bandana: each.shirt,
        shirt: each.pants,
        pants: each.bandana,
      }));
      const [one, other] = [state, { ...state, customers }].map((shop) => {
        const { stage, view, said, press, answer } = screenOf(shop, { aid: 'none', device: 'keys' });
        const all = () => view.twins().flatMap(({ twins }) => twins);
        const look = () => {
          said.push(view.prompt(), view.targets(), view.describe(), tips(stage.state), view.gauges(), view.actions());
          for (const { id, label } of all()) {
            stage.pointed = id;
            said.push(label, view.preview());
          }
        };
        for (const made of [[], moves]) {
          answer({ moves: made });
          look();
          for (const id of ['hanger-1', 'shelf-2', 'bench-0', 'counter-0', 'customer-0', 'walls']) {
            said.push(press(id));
            look();
            answer(view.key('Escape'));
          }
        }
        return JSON.stringify(said).replaceAll(/wears \w+ \w+ bandana, \w+ \w+ shirt, \w+ \w+ pants/g, 'wears');
      });
      assert.equal(one, other);
      assert.doesNotMatch(one, /heart|wants|pleases|unwanted/);
      served += servings(planned(state, moves)).length;
    }
    assert.ok(served > 15);
  });
});

describe('Snook’s lessons and pictures', () => {
  it('are solved by the moves that they show', () => {
    for (const step of [...lesson, ...outfits]) {
      let { from: state } = hintFor(snook, step);
      const verdicts = step.moves.map((move) => {
        const result = snook.play(state, move);
        state = result.state;
        return step.judge(move, result.events, state);
      });
      assert.deepEqual(verdicts, [...step.moves.slice(1).map(() => undefined), true], step.name);
      for (const suffix of ['', '-wrong', '-done']) assert.ok(SNOOK_TEACHING[`lesson-${step.name}${suffix}`]);
    }
  });

  it('offer one right garment in each outfit, and call the others wrong', () => {
    for (const { setup, judge } of outfits) {
      const offers = [1, 2, 3].map((index) => [
        isWanted(setup.customers[0], setup.hangers[index]),
        judge({ type: 'footprint', from: 'hanger', index }, []),
      ]);
      assert.deepEqual(offers.sort(), [
        [false, false],
        [false, false],
        [true, undefined],
      ]);
    }
  });

  it('picture plans that serve a customer', () => {
    for (const topic of help.filter(({ aid }) => !aid)) {
      assert.deepEqual(
        servings(hintFor(snook, topic).from).map(({ verdict }) => verdict),
        ['delighted'],
        topic.name,
      );
    }
  });
});
