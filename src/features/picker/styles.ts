import { css } from 'lit';

export const pickerStyles = css`
  .picker .card {
    width: 27em;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5em, 1fr));
    gap: 6px;
  }
`;
