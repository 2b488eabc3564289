import { type ReactElement, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { GameRecord } from 'shoal-puzzles/core';
import 'shoal-puzzles/mackerel';
import type {} from 'shoal-puzzles/react';

function App(): ReactElement {
  const [difficulty, setDifficulty] = useState(2);
  const [shown, setShown] = useState(true);
  // The game lives in React's state, so it outlasts the element.
  const [record, setRecord] = useState<GameRecord>();

  return (
    <>
      <label>
        Level{' '}
        <select value={difficulty} onChange={(event) => setDifficulty(Number(event.target.value))}>
          {[1, 2, 3, 4].map((level) => (
            <option key={level}>{level}</option>
          ))}
        </select>
      </label>{' '}
      <button onClick={() => setShown(!shown)}>{shown ? 'Hide' : 'Show'}</button>
      {shown && (
        <puzzle-mackerel
          difficulty={difficulty}
          seed="harbor"
          setup={{ beads: ['wild'] }}
          saved={record}
          onpuzzle-change={(event) => setRecord(event.detail.record)}
        />
      )}
      <p>
        Score: <output>{record?.score ?? 0}</output>
      </p>
    </>
  );
}

createRoot(document.querySelector('#app') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
