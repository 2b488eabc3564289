/** A setup from rows of letters, which are the first letters of red, blue, yellow, green and purple. */
export const bedOf = (rows: string): { bed: number[] } => ({
  bed: [...rows.replaceAll(' ', '')].map((letter) => 'rbygp'.indexOf(letter)),
});
